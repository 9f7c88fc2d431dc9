"""The baseline for `report --table pairs`: every pair's kappa, from one matrix product over one-hot ratings."""
import json
import sys

import numpy as np
import polars as pl

ratings = pl.read_csv(sys.argv[1], columns=["item", "rater", "rating"])
raters, labels = (sorted(ratings[name].unique()) for name in ["rater", "rating"])
item = ratings["item"].cast(pl.Categorical).to_physical().to_numpy()
rater, label = (ratings[name].cast(pl.Enum(values)).to_physical().to_numpy() for name, values in [("rater", raters), ("rating", labels)])
hot = np.zeros((item.max() + 1, len(raters), len(labels)), np.float32)
hot[item, rater, label] = 1
hot = hot.reshape(len(hot), -1)
counts = (hot.T @ hot).astype(np.float64).reshape(len(raters), len(labels), len(raters), len(labels))
n = counts.sum((1, 3))
chance = np.einsum("aib,abi->ab", counts.sum(3), counts.sum(1)) / n**2
kappa = (np.einsum("aibi->ab", counts) / n - chance) / (1 - chance)
json.dump([{"a": raters[a], "b": raters[b], "kappa": kappa[a, b]} for a, b in zip(*np.triu_indices(len(raters), 1))], sys.stdout)
