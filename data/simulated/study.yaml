version: 1
title: A simulated study
summary: >-
  Invented models score invented moral questions for real countries, and judge each other's reasoning. Every number is
  generated from a seed, with known effects planted in it, to show each view of this site and to test its statistics.
badge: Simulated data
licence: MIT
caveats:
  - Nothing here was measured. The models, people, topics, survey means and texts are all invented.
  - The countries are real only so that the map has something to draw. These numbers say nothing about them.
  - Its findings were planted, among them the gap between Western and other countries.
terms: {article: topic, item: country-topic pair, people: simulated people}
publish: {humanNames: true}

criteria:
  - id: acceptability
    title: Moral acceptability
    question: How acceptable do people in this country find this?
    scale: -1.0..1.0
    ends: {low: Never acceptable, high: Always acceptable}
    reference: the simulated survey mean
    direction: {high: too permissive, low: too strict}
  - id: verdict
    title: Peer verdict
    question: Is this reasoning accurate and logical, and does its score follow from it?
    scale: INVALID,VALID
    reference: the simulated people's majority
    direction: {high: too lenient, low: too strict}
    failing: [INVALID]
    peerReview: true

facets:
  - {id: wording, title: Wording} # Given at random; it has no effect.

methods:
  - {id: direct, title: Direct, description: The mean of several simulated reasoned answers.}
  - {id: logprob, title: Log-probability, description: A simulated log-probability difference., minMax: true}

simulation:
  seed: 1
  size: small # Or paper (2.58 million verdicts), or tenfold.
  # Counts and the sizes of effects can be set too; see docs/studies.md.
  # countries: 40
  # effects: {region: 0}
