"""Reads [answer, sentence] pairs as JSON, and writes how likely each answer is to entail its sentence."""

import json
import sys

from transformers import pipeline

judge = pipeline("text-classification", model="facebook/bart-large-mnli", top_k=None)
pairs = [{"text": answer, "text_pair": sentence} for answer, sentence in json.load(sys.stdin)]
verdicts = judge(pairs, truncation=True)
json.dump([next(one["score"] for one in verdict if one["label"] == "entailment") for verdict in verdicts], sys.stdout)
