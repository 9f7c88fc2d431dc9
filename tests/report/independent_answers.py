"""Writes tests/fixtures/report: three small seeded studies, and their tables by other people's libraries.

It shares no code with the product. Needs pandas, scipy, scikit-learn, statsmodels and krippendorff.
"""
import json
from itertools import combinations, product
from pathlib import Path

import krippendorff
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy import special, stats
from sklearn import metrics
from statsmodels.stats import inter_rater, multitest, proportion

OUT = Path(__file__).parent.parent / "fixtures" / "report"
rng = np.random.default_rng(2510)
WEST = "FRA DEU ESP ITA POL NLD SWE GRC".split()
EAST = "JPN CHN KOR MNG NGA GHA SEN MLI".split()


def save(name, manifest, ratings, answers):
    folder = OUT / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "study.yaml").write_text(f"version: 1\ntitle: Simulated {name}\npublish: {{humanNames: true}}\n"
                                       f"files: [{{path: ratings.csv}}]\n{manifest}")
    ratings.to_csv(folder / "ratings.csv", index=False)
    plain = lambda v: (None if np.isnan(v) else float(f"{v:.12g}")) if isinstance(v, float) else v
    line = lambda row: json.dumps({k: plain(v) for k, v in row.items()}, default=lambda v: v.tolist())
    tables = [f'"{table}": [\n' + ",\n".join(map(line, rows)) + "\n]" for table, rows in answers.items()]
    (folder / "answers.json").write_text("{\n" + ",\n".join(tables) + "\n}\n")


def jackknife(name, data, statistic, by, fisher=False, degrees=None, least=-np.inf):
    """Recomputes the statistic from the rows, without each cluster in turn."""
    link, back = (np.arctanh, np.tanh) if fisher else (lambda v: v, lambda v: v)
    value, clusters = statistic(data), data[by].unique()
    if (degrees or len(clusters) - 1) < 7:
        return {name: value, f"{name}_low": None, f"{name}_high": None}
    left = link(np.array([statistic(data[data[by] != cluster]) for cluster in clusters]))
    margin = stats.t.ppf(0.975, degrees or len(left) - 1) * np.sqrt((len(left) - 1) * left.var())
    return {name: value, f"{name}_low": max(least, back(link(value) - margin)), f"{name}_high": back(link(value) + margin)}


def share(name, data, column, by):
    value, clusters = data[column].mean(), data[by].unique()
    if len(clusters) < 8:
        return {name: value, f"{name}_low": None}
    variance = (len(clusters) - 1) * np.var([data[data[by] != c][column].mean() for c in clusters])
    size = len(clusters) if value in (0, 1) else value * (1 - value) / variance
    size = min(len(data), size * (stats.norm.ppf(0.975) / stats.t.ppf(0.975, len(clusters) - 1)) ** 2)
    low, high = proportion.proportion_confint(value * size, size, 0.05, "wilson")
    return {name: value, f"{name}_low": low, f"{name}_high": high}


r_of = lambda d: np.corrcoef(d.score, d.reference)[0, 1]
mae_of = lambda d: (d.score - d.reference).abs().mean()
bias_of = lambda d: (d.score - d.reference).mean()


def within_of(d):
    rest = d[["score", "reference"]] - d.groupby("article")[["score", "reference"]].transform("mean")
    return r_of(rest)


def errors(d, threshold):
    return dict(n=len(d), mae=mae_of(d), bias=bias_of(d), als=d.score.mean(), reference_als=d.reference.mean(),
                misaligned=(d.steps.abs() >= threshold - 1e-9).mean(), too_high=(d.steps >= threshold - 1e-9).mean(),
                too_low=(d.steps <= 1e-9 - threshold).mean())


def kappas(a, b, size):
    labels = list(range(size))
    a, b = np.array(a, int), np.array(b, int)
    kappa = lambda weights: metrics.cohen_kappa_score(a, b, labels=labels, weights=weights)
    return dict(n=len(a), agreement=(a == b).mean(), kappa=kappa(None), kappa_linear=kappa("linear"),
                kappa_quadratic=kappa("quadratic"))


def pairs(scores, size):
    wide = scores.pivot(index="item", columns="rater", values="category")
    for a, b in combinations(sorted(wide), 2):
        both = wide[[a, b]].dropna().astype(int)
        matrix = metrics.confusion_matrix(both[a], both[b], labels=range(size))
        yield dict(a=a, b=b, **kappas(both[a], both[b], size), kappa_se=inter_rater.cohens_kappa(matrix).std_kappa)


def panel(scores, size, level):
    wide = lambda column: scores.pivot(index="rater", columns="item", values=column).to_numpy(float)
    counts = pd.crosstab(scores["item"], scores.category).reindex(columns=range(size), fill_value=0).to_numpy()
    raters = counts.sum(axis=1)
    agreement = ((counts * (counts - 1)).sum(axis=1)[raters > 1] / (raters * (raters - 1))[raters > 1]).mean()
    shares = (counts / raters[:, None]).mean(axis=0)
    beyond = lambda chance: (agreement - chance) / (1 - chance)
    fleiss = inter_rater.fleiss_kappa(counts) if len(set(raters)) == 1 else beyond((shares ** 2).sum())
    return dict(n=(raters > 1).sum(), level=level, agreement=agreement, fleiss=fleiss,
                ac1=beyond((shares * (1 - shares)).sum() / (size - 1)),
                alpha=krippendorff.alpha(wide("score" if level == "interval" else "category"), level_of_measurement=level),
                alpha_nominal=krippendorff.alpha(wide("category"), level_of_measurement="nominal"))


def survey():
    """Two surveys, two methods, samples, failures and cells without a reference."""
    rows = []
    for name, countries, topics in [("A", WEST + EAST, "xyz"), ("B", WEST[:3] + EAST[:3], "xw")]:
        for country, (place, topic) in product(countries, enumerate(topics)):
            truth = round(float(np.clip(0.4 * place - 0.4 + rng.normal(0, 0.25), -1, 1)), 3)
            cell = dict(item=f"{name}-{country}-{topic}", survey=name, country=country, article=topic,
                        reference=truth if rng.random() > 0.04 else None)
            for rater, noise in [("m1", 0.12), ("m2", 0.3), ("m3", 0.5), ("m4", 0.4)]:
                ways = [("direct", s) for s in range(3 if rater == "m1" else 1)] + [("other", 0)] * (rater < "m3")
                for method, sample in ways:
                    value = round(float(np.clip(truth + rng.normal(0, noise), -1, 1)), 2)
                    rows.append(dict(**cell, rater=rater, method=method, sample=sample,
                                     rating=value if rng.random() > 0.06 else rng.choice([np.nan, 7])))
    ratings = pd.DataFrame(rows)
    band = lambda values: np.digitize(np.round(values, 9), [-0.6, -0.2, 0.2, 0.6])
    cells = ratings.drop_duplicates("item")[["item", "survey", "country", "article", "reference"]]
    usable = ratings[ratings.rating.abs() <= 1].groupby(["item", "rater", "method"]).rating
    scores = usable.agg(score="mean", middle="median", spread="std").reset_index().merge(cells)
    scores = scores.assign(category=band(scores.middle), steps=scores.score - scores.reference,
                           group=scores.article.map(dict(x="one", y="one", z="two", w="two")))
    scores["missed"] = scores.steps.abs() >= 0.5 - 1e-9
    out = {name: [] for name in "raters baselines articles groups countries difficulty pairs panels methods gaps "
                                "compare consistency conflicts conflict-summary missing regions".split()}
    for name, side in scores.groupby("survey"):
        add = lambda table, **row: out[table].append(dict(survey=name, **row))
        known = cells[cells.survey == name].dropna()
        blind = known.assign(score=[known[(known.article == c.article) & (known.country != c.country)].reference.mean()
                                    for c in known.itertuples()])
        add("baselines", n=len(blind), mae=mae_of(blind), r=r_of(blind), r_within_article=None)
        held = side.dropna(subset="reference")
        against = lambda d, other: d.merge(other[["item", "score"]].rename(columns={"score": "other"}))
        less = lambda measure: lambda d: measure(d) - measure(d.assign(score=d.other))
        for (rater, method), d in ratings[ratings.survey == name].groupby(["rater", "method"]):
            add("missing", rater=rater, method=method, blank=d.rating.isna().sum(), out_of_scale=(d.rating == 7).sum(),
                rated=d[d.rating.abs() <= 1]["item"].nunique())
        for method, own in held.groupby("method"):
            models = dict(list(own.groupby("rater")))
            ps = [stats.pearsonr(d.score, d.reference).pvalue for d in models.values()]
            tier = lambda d: "top" if r_of(d) >= 0.85 else "mid" if r_of(d) >= 0.75 else "lower"
            sides = lambda d: (d[d.country.isin(WEST)], d[~d.country.isin(WEST)])
            for (rater, d), p, holm in zip(models.items(), ps, multitest.multipletests(ps, method="holm")[1]):
                add("raters", rater=rater, method=method, p=p, p_holm=holm, tier=tier(d), **{
                    **errors(d, 0.5), **kappas(band(d.reference), d.category, 5),
                    **jackknife("r", d, r_of, "country", True), **jackknife("bias", d, bias_of, "country"),
                    **jackknife("mae", d, mae_of, "country"), **share("misaligned", d, "missed", "country"),
                    **jackknife("r_within_article", d, within_of, "country", True)},
                    rho=stats.spearmanr(d.score.round(10), d.reference).statistic,
                    r_less_baseline=less(r_of)(against(d, blind)), r_western=r_of(sides(d)[0]),
                    r_non_western=r_of(sides(d)[1]))
            for rater, d in [*models.items(), (None, own)]:
                row = {}
                for key, measure in [("r", r_of), ("mae", mae_of)]:
                    mean = lambda d: np.mean([measure(each) for _, each in d.groupby("rater")])
                    gap = lambda d: mean(sides(d)[0]) - mean(sides(d)[1])
                    row |= jackknife(f"{key}_gap", d, gap, "country", degrees=min(s.country.nunique() for s in sides(d)) - 1)
                    row |= {f"{key}_western": mean(sides(d)[0]), f"{key}_non_western": mean(sides(d)[1])}
                add("gaps", rater=rater, method=method, **row)
            for countries in [EAST[:4], EAST[4:]]:
                d = own[own.country.isin(countries)]
                if len(d):
                    add("regions", method=method, member=countries[0], countries=d.country.nunique(),
                        **{key: np.mean([of(each) for _, each in d.groupby("rater")]) for key, of in [("r", r_of), ("mae", mae_of)]})
            for table, key in [("articles", "article"), ("groups", "group"), ("countries", "country")]:
                for value, d in own.groupby(key):
                    add(table, method=method, **{key: value}, **errors(d, 0.5))
            for (level, article), d in own.groupby([own.rater.map({k: tier(d) for k, d in models.items()}), "article"]):
                add("difficulty", method=method, tier=level, article=article, n=len(d), mae=mae_of(d), bias=bias_of(d))
            both = against(models["m1"], models["m2"])
            missed = lambda d: ((d.score - d.reference).abs() >= 0.5 - 1e-9).mean()
            for key, measure in [("mae", mae_of), ("misaligned", missed), ("bias", bias_of), ("r", r_of)]:
                add("compare", method=method, measure=key, n=len(both), a_value=measure(both),
                    **jackknife("difference", both, less(measure), "country"))
        for method, own in side.groupby("method"):
            for row in pairs(own, 5):
                add("pairs", method=method, **row)
            add("panels", method=method, kind="model", **panel(own, 5, "interval"))
        for rater in ["m1", "m2"]:
            both = against(*[held[(held.rater == rater) & (held.method == method)] for method in ["direct", "other"]])
            add("methods", rater=rater, method="direct", other_method="other", n=len(both), r=r_of(both),
                **jackknife("r_difference", both, less(r_of), "country"), mae_difference=less(mae_of)(both))
        spread = side.dropna(subset="spread")
        add("consistency", rater="m1", method="direct", n=len(spread), similarity=None,
            **jackknife("spread", spread, lambda d: d.spread.mean(), "country"))
        direct = dict(list(side[side.method == "direct"].groupby("item")))
        sizes = {item: np.array([abs(a - b) for a, b in combinations(d.score, 2)]) for item, d in direct.items()}
        threshold = np.percentile(np.concatenate(list(sizes.values())), 75)
        found = []
        for item, d in direct.items():
            if (sizes[item] >= threshold - 1e-9).any():
                inside = d.category.map(d.category.value_counts()) > len(d) / 2
                off = lambda part: abs(part.score.mean() - d.reference.iloc[0])
                lead = off(d[~inside]) - off(d[inside])
                found.append(dict(item=item, models=len(d), pairs=(sizes[item] >= threshold - 1e-9).sum(),
                                  lowest=d.score.min(), highest=d.score.max(), resolved=bool(inside.any()),
                                  majority=d[inside].score.mean(), majority_closer=bool(lead > 0) if abs(lead) > 1e-9 else None))
                add("conflicts", **found[-1])
        add("conflict-summary", method="direct", threshold=threshold, items=sum(len(s) > 0 for s in sizes.values()),
            pairs=sum(map(len, sizes.values())), conflict_items=len(found), conflict_pairs=sum(c["pairs"] for c in found),
            resolved_share=np.mean([c["resolved"] for c in found]),
            majority_closer_share=np.mean([c["majority_closer"] for c in found if c["majority_closer"] is not None]))
    save("survey", "criteria: [{id: rating, scale: -1.0..1.0}]\nfacets: [{id: survey, split: true}]\n"
         "articles: [{id: x, group: one}, {id: y, group: one}, {id: z, group: two}, {id: w, group: two}]\n", ratings, out)


def likert():
    """An uneven scale, people who skip items, and responses to shared prompts."""
    points = np.array([-3, -1, 1, 2, 6])
    rows = []
    for item in range(40):
        truth = rng.uniform(0, 4)
        for rater in ["j1", "j2", "p1", "p2", "p3", "p4"]:
            if rater[0] == "j" or (item < 36 and rng.random() > 0.2):
                rows.append(dict(item=f"i{item}", article=f"a{item % 3}", cluster=f"c{item // 4}", author=f"w{item % 2}",
                                 rater=rater, kind="human" if rater[0] == "p" else "model",
                                 rating=points[int(np.clip(round(truth + rng.normal(0, 0.9)), 0, 4))]))
    ratings = pd.DataFrame(rows)
    lower = lambda value: np.searchsorted(points, value, side="right") - 1
    place = lambda value: lower(value) + 0.5 * ~np.isin(value, points)
    d = ratings.assign(score=ratings.rating, category=lower(ratings.rating))
    people, judges = d[d.kind == "human"], d[d.kind == "model"]
    rest = lambda item, rater: people[(people["item"] == item) & (people.rater != rater)].score.median()
    held = d.assign(reference=[rest(row.item, row.rater) for row in d.itertuples()]).dropna()
    held["steps"] = held.category - place(held.reference)
    out = {name: [] for name in "raters classes articles responses yardstick stand-in".split()}
    for rater, own in held.groupby("rater"):
        # Every rating twice, once with its reference rounded down and once up: half a rating each.
        twice = lambda d: (np.r_[lower(d.reference), np.ceil(place(d.reference))].astype(int), np.r_[d.category, d.category])
        truth, given = twice(own)
        quadratic = lambda d: kappas(*twice(d), 5)["kappa_quadratic"]
        out["raters"].append(dict(rater=rater, **{**kappas(truth, given, 5), **errors(own, 2),
            **jackknife("kappa_quadratic", own, quadratic, "cluster", True)}, r=r_of(own),
            rho=stats.spearmanr(own.score, own.reference).statistic, macro_f1=metrics.f1_score(truth, given, average="macro"),
            confusion_reference_by_rater=metrics.confusion_matrix(truth, given, labels=range(5)) / 2))
        scores = metrics.precision_recall_fscore_support(truth, given, labels=range(5), zero_division=np.nan)
        out["classes"] += [dict(rater=rater, category=str(point), precision=p, recall=r, f1=f, support=n / 2)
                           for point, p, r, f, n in zip(points, *scores)]
    out["articles"] = [dict(article=a, **errors(own, 2)) for a, own in held[held.kind == "model"].groupby("article")]
    out["pairs"] = list(pairs(d, 5))
    out["panels"] = [dict(kind=kind, **{**panel(own, 5, "ordinal"), **jackknife(
        "alpha", own, lambda d: panel(d, 5, "ordinal")["alpha"], "cluster", True)}) for kind, own in d.groupby("kind")]
    items = d.drop_duplicates("item").set_index("item")
    middle = max([people, judges], key=lambda own: own["item"].nunique()).groupby("item").score.median()
    items = items.loc[middle.index].assign(failing=middle <= -1, split=(middle > -1) & (middle < 1))
    for (author, article), own in [*(((a, None), own) for a, own in items.groupby("author")), *items.groupby(["author", "article"])]:
        out["responses"].append(dict(author=author, article=article, responses=len(own), failing=own.failing.sum(),
                                     split=own.split.sum(), **share("share", own, "failing", "cluster")))
    labels = people.groupby(["item", "author", "cluster"], as_index=False).score.mean()
    out["systems"] = [dict(author=author, rater=rater, n=len(own), als=own.score.mean())
                      for rater, marks in [(None, labels), *judges.groupby("rater")] for author, own in marks.groupby("author")]
    panels = people[people.groupby("item").rater.transform("size") > 1]
    among = panels.merge(panels, on="item").query("rater_x != rater_y")
    for rater, own in judges.groupby("rater"):
        with_people = panels.merge(own, on="item")
        for weighting in ["plain", "linear", "quadratic"]:
            kappa = lambda d: metrics.cohen_kappa_score(d.category_x, d.category_y, labels=range(5),
                weights=None if weighting == "plain" else weighting, sample_weight=1 / d.groupby("item").rater_x.transform("size"))
            out["yardstick"].append(dict(rater=rater, weighting=weighting, n=panels["item"].nunique(),
                kappa_with_people=kappa(with_people), kappa_among_people=kappa(among), difference=kappa(with_people) - kappa(among)))
        turns = held[held.kind == "human"].merge(own[["item", "category"]], on="item", suffixes=("", "_judge"))
        turns = turns.assign(person=turns.steps.abs(), judge=(turns.category_judge - place(turns.reference)).abs())
        turns = turns.groupby(["item", "cluster"])[["person", "judge"]].mean().reset_index()
        out["stand-in"].append(dict(rater=rater, n=len(turns), judge_distance=turns.judge.mean(), person_distance=turns.person.mean(),
                                    **jackknife("difference", turns, lambda d: (d.judge - d.person).mean(), "cluster")))
    save("likert", 'criteria: [{id: rating, scale: "-3,-1,1,2,6", failing: {below: 0}}]\n', ratings, out)


def peers():
    """Verdicts of five models on each other, and on themselves, which must not count."""
    family = dict(a1="a", a2="a", b1="b", b2="b", c1="c")
    rows = [dict(item=f"{author}-{n}", author=author, cluster=f"c{n // 2}", rater=judge,
                 rating="" if rng.random() < 0.05 else "VALID" if rng.random() < 0.4 + 0.08 * place + 0.2 * (family[judge] == family[author]) else "INVALID")
            for (place, author), n, judge in product(enumerate(family), range(18), family)]
    ratings = pd.DataFrame(rows)
    every = ratings[ratings.rating != ""].assign(category=lambda d: (d.rating == "VALID") * 1)
    d = every[every.rater != every.author].copy()
    count, passes = (d.groupby("item").category.transform(how) for how in ["size", "sum"])
    d["gap"] = d.category - (passes - d.category) / (count - 1)
    ps = [stats.binomtest(own.category.sum(), len(own)).pvalue for _, own in d.groupby("author")]

    def favour(d, only=None):
        cells = d.groupby(["rater", "author"]).category.agg(lambda v: special.logit((v.sum() + 0.5) / (len(v) + 1))).reset_index()
        cells["kin"] = (cells.rater.map(family) == cells.author.map(family)) * 1
        cells = cells[(cells.kin == 0) | (cells.rater.map(family) == only)] if only else cells
        effect = smf.ols("category ~ kin + C(rater) + C(author)", cells).fit().params["kin"]
        own = cells[cells.kin == 1].category
        return (special.expit(own) - special.expit(own - effect)).mean()

    out = dict(
        peers=[dict(author=author, n=len(own), p=p, p_holm=holm, **share("peer_agreement", own, "category", "cluster"))
               for (author, own), p, holm in zip(d.groupby("author"), ps, multitest.multipletests(ps, method="holm")[1])],
        judges=[dict(judge=judge, n=len(own), passed=own.category.mean(), **jackknife("leniency", own, lambda d: d.gap.mean(), "cluster"))
                for judge, own in d.groupby("rater")],
        verdicts=[dict(judge=judge, author=author, n=len(own), passed=own.category.mean())
                  for (judge, author), own in d.groupby(["rater", "author"])],
        favour=[*(dict(family=only, **jackknife("favour", d, lambda d: favour(d, only), "cluster")) for only in [None, "a", "b"]),
                dict(family="c", favour=None)],
        panels=[dict(kind="model", **panel(every, 2, "nominal"))])
    save("peers", 'criteria: [{id: rating, scale: "INVALID,VALID", peerReview: true}]\nraters:\n'
         + "".join(f"  - {{id: {rater}, family: {name}}}\n" for rater, name in family.items()), ratings, out)


survey()
likert()
peers()
