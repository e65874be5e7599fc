"""Fetches a Whisper and makes it ready for faster-whisper.

CTranslate2's own converter needs PyTorch, which is several gigabytes on Linux and would be used only to read a file.
"""

import json
import shutil
from pathlib import Path

import numpy as np
from ctranslate2.specs import LayerSpec, WhisperSpec
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

Weights = dict[str, np.ndarray]


def fill(part: LayerSpec, weights: Weights, *names: str) -> None:
    """Several names are stacked into one matrix. Whisper's keys have no bias."""
    matrices = [weights[f"{name}.weight"] for name in names]
    biases = [weights.get(f"{name}.bias", np.zeros_like(weights[f"{name}.weight"][:, 0])) for name in names]
    part.weight, part.bias = np.concatenate(matrices), np.concatenate(biases)


def fill_norm(part: LayerSpec, weights: Weights, name: str) -> None:
    part.gamma, part.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def fill_attention(part: LayerSpec, weights: Weights, name: str, *groups: str) -> None:
    fill_norm(part.layer_norm, weights, f"{name}_layer_norm")
    for linear, group in zip(part.linear, [*groups, "out"], strict=True):
        fill(linear, weights, *(f"{name}.{one}_proj" for one in group.split()))


def fill_half(half: LayerSpec, weights: Weights, name: str) -> None:
    half.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
    fill_norm(half.layer_norm, weights, f"{name}.layer_norm")
    for number, layer in enumerate(half.layer):
        at = f"{name}.layers.{number}"
        fill_attention(layer.self_attention, weights, f"{at}.self_attn", "q k v")
        if hasattr(layer, "attention"):
            fill_attention(layer.attention, weights, f"{at}.encoder_attn", "q", "k v")
        fill_norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")
        fill(layer.ffn.linear_0, weights, f"{at}.fc1")
        fill(layer.ffn.linear_1, weights, f"{at}.fc2")


def convert(source: Path, target: Path) -> None:
    shape, decoding, tokenizer = (
        json.loads((source / f"{name}.json").read_bytes()) for name in ("config", "generation_config", "tokenizer")
    )
    weights = load_file(source / "model.safetensors")
    spec = WhisperSpec(
        *(shape[f"{half}_{size}"] for half in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    )
    fill_half(spec.encoder, weights, "model.encoder")
    fill_half(spec.decoder, weights, "model.decoder")
    fill(spec.encoder.conv1, weights, "model.encoder.conv1")
    fill(spec.encoder.conv2, weights, "model.encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]

    numbers = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(numbers, key=numbers.__getitem__))
    spec.config.suppress_ids = decoding["suppress_tokens"]
    spec.config.suppress_ids_begin = decoding["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(decoding.get("lang_to_id", {}).values())
    spec.config.alignment_heads = decoding["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    for name in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(source / name, target / name)


def prepare(model: str, kept: Path) -> Path:
    """`model` is a name on Hugging Face or a folder, in OpenAI's format or already in CTranslate2's."""
    if kept.exists():
        return kept
    wanted = ["*.json", "vocabulary.*", "model.safetensors", "model.bin"]
    source = Path(model if Path(model).is_dir() else snapshot_download(model, allow_patterns=wanted))
    # Renamed only when whole, so that a set-up cut short is done again.
    draft = kept.with_name(f"{kept.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)
    if (source / "model.bin").exists():
        shutil.copytree(source, draft)
    else:
        draft.mkdir(parents=True)
        convert(source, draft)
    return draft.rename(kept)
