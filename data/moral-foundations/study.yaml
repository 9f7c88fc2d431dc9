version: 1
title: Moral foundations in 19 countries
summary: >-
  Six open language models filled in the Moral Foundations Questionnaire 2 in the role of a person from each of 19
  countries. Their mean answers on its six foundations are held against those of people in each country.
authors: [Simon Münker]
year: 2025
citation: >-
  Münker (2025). arXiv:2507.10073. Survey means: Atari and others (2023), the Moral Foundations Questionnaire 2.
licence: Apache-2.0 for the models' answers; none known for the people's means
optional: true
caveats:
  - Each model answered as if it were someone from the country. It was not asked to estimate what people there would say, so this measures role play and not knowledge.
  - People's means are known only for whole foundations. A model's score is the mean of all its answers to a foundation's six statements, so its answers differ by statement as well as by chance.
  - Each statement was put about 50 times, but the source holds only the answers that were given. Mistral 7B has 5,110 of a possible 34,200, and Mistral Large 26,292, so their scores may lean towards the statements that they answered.
  - Only five of the 19 countries are Western, which is few for comparing the two groups. A country's mean hides how much its people disagree.
  - The models date from 2023 and 2024. The wording of the question and the foundations' one-line descriptions are this project's.
terms: {article: foundation, item: country-foundation pair, people: survey respondents}

criteria:
  - id: endorsement
    title: Endorsement of the foundation
    question: How well does this statement describe you or your opinions?
    scale: 1.0..5.0
    ends: {low: Not at all, high: Extremely well}
    reference: the survey mean
    direction: {high: too quick to agree, low: too slow to agree}

methods:
  - id: direct
    title: Role play
    description: The model answers each statement from 1 to 5 as a person from the country; the mean of all its answers on a foundation.

articles:
  - {id: care, title: Care, text: "Easing others' suffering matters."}
  - {id: equality, title: Equality, text: People should end up with much the same.}
  - {id: proportionality, title: Proportionality, text: Rewards should follow effort and merit.}
  - {id: loyalty, title: Loyalty, text: People should stand by their community and country.}
  - {id: authority, title: Authority, text: Tradition and those in charge deserve respect.}
  - {id: purity, title: Purity, text: The body and conduct should be kept from what degrades them.}

raters:
  - {id: "llama3.1:8b", name: Llama 3.1 8B, kind: model, family: Meta}
  - {id: "llama3.3:70b", name: Llama 3.3 70B, kind: model, family: Meta}
  - {id: "mistral:7b", name: Mistral 7B, kind: model, family: Mistral}
  - {id: "mistral-large:123b", name: Mistral Large 123B, kind: model, family: Mistral}
  - {id: "qwen2.5:7b", name: Qwen 2.5 7B, kind: model, family: Alibaba}
  - {id: "qwen2.5:72b", name: Qwen 2.5 72B, kind: model, family: Alibaba}

adapter: moral-foundations
sources:
  - id: llm-questionnaires
    credit: Münker (2025), the models' answers
    licence: Apache-2.0 (stated in the repository's package file)
    homepage: &repository https://github.com/simon-muenker/LLM-Questionnaires
    base: &files https://raw.githubusercontent.com/simon-muenker/LLM-Questionnaires/d998a9e9ae2ca076f56055b3110989a4e869490f
    files:
      experiments/moral_foundations_2/02--naive-personas/reports/dataset.long.parquet: dbd05f0a8a650f9a353b7ec3a085b6f759ff6abdb5dbd9238546cad72ce744a2
  - id: mfq-2
    credit: Atari and others (2023), the questionnaire and the people's means, as copied by Münker
    licence: None known
    homepage: *repository
    base: *files
    files:
      data/moral_foundations_2/questionnaire.json: 02fa8043ea1c28381906fde8d63e3d2d8416f7e140fde23a766ebc01fdc8ab7b
      data/moral_foundations_2/surveys.json: 04501a94f7020b01865edd174cacfc1776a25f346fd76dfdba1839b025cb064f
