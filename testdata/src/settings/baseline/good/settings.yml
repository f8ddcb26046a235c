baseline: baseline.jsonl
