"""Reads a JSON list of texts with a Piper voice, and writes each as a numbered WAV file in a folder."""

import json
import sys
import wave

from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

voice, folder = sys.argv[1:]
locale, name, quality = voice.split("-")
path = f"en/{locale}/{name}/{quality}/{voice}.onnx"
reader = PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", file) for file in (path, f"{path}.json")))
# Without its randomness, so that every run hears the same sound.
manner = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.15, volume=0.5)
for number, text in enumerate(json.load(sys.stdin)):
    with wave.open(f"{folder}/{number}.wav", "wb") as file:
        reader.synthesize_wav(text, file, manner)
