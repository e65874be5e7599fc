import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { m } from '#messages';
import { messageOf } from '../../lib/api-error';
import { callsQuery } from './api';
import { type Ending, takeCall } from './follow-twiml';
import { Handset } from './handset';

const NO_MICROPHONE = m.practice_phone_needs_microphone();

export interface CallState {
  /** Null between calls. */
  handset: Handset | null;
  said: string[];
  recording: number | null;
  /** Of the last call. */
  ending: Ending | null;
  trouble: string | null;
}

const IDLE: CallState = { handset: null, said: [], recording: null, ending: null, trouble: null };

/** `pickUp` opens the microphone before it asks for the call's sid, so that no call is begun without one. */
export function useCall(): CallState & { pickUp(connect: () => Promise<string>): Promise<void> } {
  const client = useQueryClient();
  const [state, setState] = useState(IDLE);
  const change = (to: Partial<CallState>): void => setState((now) => ({ ...now, ...to }));
  useEffect(() => () => state.handset?.hangUp(), [state.handset]);

  async function talk(sid: string, handset: Handset): Promise<void> {
    setState({ ...IDLE, handset });
    const display = {
      said: (said: string[]) => change({ said }),
      recording: (recording: number | null) => change({ recording }),
    };
    const result = await takeCall(sid, handset, display).then(
      (ending) => ({ ending }),
      (error: unknown) => ({ trouble: messageOf(error) }),
    );
    await Promise.all([handset.close(), client.invalidateQueries(callsQuery)]);
    change({ ...result, handset: null, recording: null });
  }

  async function pickUp(connect: () => Promise<string>): Promise<void> {
    const handset = new Handset();
    try {
      await handset.openMicrophone();
    } catch {
      setState({ ...IDLE, trouble: NO_MICROPHONE });
      return handset.close();
    }
    try {
      void talk(await connect(), handset);
    } catch (error) {
      await handset.close();
      throw error;
    }
  }

  return { ...state, pickUp };
}
