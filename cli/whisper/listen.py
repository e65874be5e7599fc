"""Answers each line of JSON on its input with one on its output. It ends with its input, and so with its parent."""

import base64
import io
import json
import signal
import sys
from pathlib import Path

from av.error import FFmpegError
from faster_whisper import WhisperModel
from weights import prepare

REPORTED = ("start", "end", "text", "no_speech_prob", "avg_logprob", "compression_ratio")


def transcribe(whisper: WhisperModel, request: dict[str, str]) -> dict[str, object]:
    found, about = whisper.transcribe(
        io.BytesIO(base64.b64decode(request["sound"])),
        language=request.get("language"),
        initial_prompt=request.get("prompt"),
        vad_filter=True,
        condition_on_previous_text=False,
    )
    segments = list(found)
    return {
        "text": "".join(segment.text for segment in segments).strip(),
        "segments": [{name: getattr(segment, name) for name in REPORTED} for segment in segments],
        "duration": about.duration,
        "duration_after_vad": about.duration_after_vad,
    }


def main(model: str, kept: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        whisper = WhisperModel(str(prepare(model, Path(kept))), device="cpu", compute_type="int8")
    except Exception as error:
        sys.exit(f"{type(error).__name__}: {error}")
    print("{}", flush=True)
    for line in sys.stdin:
        try:
            reply = transcribe(whisper, json.loads(line))
        except (FFmpegError, ValueError, IndexError) as error:
            reply = {"error": {"message": str(error)}}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
