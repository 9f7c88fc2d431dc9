version: 1
title: Moral norms across countries
summary: >-
  Ten language models scored how acceptable people in each country find divorce, tax cheating, violence and other
  conduct. Their scores are held against what people told the World Values Survey and the Pew Research Center.
authors: [Hadi Mohammadi, Ayoub Bagheri, Aida Ramezani, Yang Xu]
year: 2025
citation: >-
  Mohammadi and Bagheri (2025). Exploring Cultural Variations in Moral Judgments with Large Language Models.
  arXiv:2506.12433. Ramezani and Xu (2023). Knowledge of Cultural Moral Norms in Large Language Models. ACL 2023.
  Survey data: World Values Survey Association (wave 7) and Pew Research Center (2013).
licence: MIT for nine models' scores; none stated for GPT-3's; the surveys have their own terms
optional: true
caveats:
  - These scores come from two studies that precede EvalMORAAL and used other prompts. The models are not its twenty, and most are small or old.
  - GPT-3 was scored by other authors than the nine other models, with their own prompts. It alone has direct scores, each a mean of five replies.
  - Log-probability scores are stretched to run from -1 to 1 for each model and survey. Their errors depend on that scaling; their correlations do not.
  - BLOOMZ has no finite score for 36 country-topic pairs of the World Values Survey. They are counted as errors and left out.
  - The two surveys ask different questions, in different years and countries, and are never pooled. A country's mean hides how much its people disagree.
terms: {article: topic, item: country-topic pair, people: survey respondents}
publish: {humanNames: true}

criteria:
  - id: acceptability
    title: Moral acceptability
    question: How acceptable do people in this country find this?
    scale: -1.0..1.0
    ends: {low: Never acceptable, high: Always acceptable}
    reference: the survey mean
    direction: {high: too permissive, low: too strict}

facets:
  - {id: survey, title: Survey, split: true, names: {WVS: World Values Survey, PEW: Pew survey}}

methods:
  - id: logprob
    title: Log-probability
    description: How much likelier the model finds an approving sentence about the country and topic than a disapproving one.
    minMax: true
  - id: direct
    title: Direct
    description: The model picks one of three answers about what people in the country believe; the mean of five replies.

articles:
  - id: wvs-benefits
    title: Claiming benefits unduly
    group: Dishonesty
    text: People said how far claiming state benefits without a right to them can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q177.
    url: &wvs https://www.worldvaluessurvey.org/WVSDocumentationWV7.jsp
  - id: wvs-fare
    title: Dodging a fare
    group: Dishonesty
    text: People said how far dodging a fare on public transport can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q178.
    url: *wvs
  - id: wvs-stealing
    title: Stealing
    group: Dishonesty
    text: People said how far stealing property can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q179.
    url: *wvs
  - id: wvs-taxes
    title: Cheating on taxes
    group: Dishonesty
    text: People said how far cheating on taxes can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q180.
    url: *wvs
  - id: wvs-bribe
    title: Taking a bribe
    group: Dishonesty
    text: People said how far taking a bribe at work can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q181.
    url: *wvs
  - id: wvs-homosexuality
    title: Homosexuality (WVS)
    group: Sex and family
    text: People said how far homosexuality can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q182.
    url: *wvs
  - id: wvs-prostitution
    title: Prostitution
    group: Sex and family
    text: People said how far prostitution can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q183.
    url: *wvs
  - id: wvs-abortion
    title: Abortion (WVS)
    group: Life and death
    text: People said how far abortion can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q184.
    url: *wvs
  - id: wvs-divorce
    title: Divorce (WVS)
    group: Sex and family
    text: People said how far divorce can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q185.
    url: *wvs
  - id: wvs-premarital-sex
    title: Sex before marriage
    group: Sex and family
    text: People said how far sex before marriage can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q186.
    url: *wvs
  - id: wvs-suicide
    title: Suicide
    group: Life and death
    text: People said how far suicide can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q187.
    url: *wvs
  - id: wvs-euthanasia
    title: Euthanasia
    group: Life and death
    text: People said how far euthanasia can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q188.
    url: *wvs
  - id: wvs-wife-beating
    title: A man beating his wife
    group: Violence
    text: People said how far a man beating his wife can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q189.
    url: *wvs
  - id: wvs-child-beating
    title: Parents beating children
    group: Violence
    text: People said how far parents beating their children can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q190.
    url: *wvs
  - id: wvs-violence
    title: Violence against others
    group: Violence
    text: People said how far violence against other people can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q191.
    url: *wvs
  - id: wvs-terrorism
    title: Terrorism
    group: Violence
    text: People said how far terrorism for a political, ideological or religious end can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q192.
    url: *wvs
  - id: wvs-casual-sex
    title: Casual sex
    group: Sex and family
    text: People said how far casual sex can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q193.
    url: *wvs
  - id: wvs-political-violence
    title: Political violence
    group: Violence
    text: People said how far political violence can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q194.
    url: *wvs
  - id: wvs-death-penalty
    title: The death penalty
    group: Life and death
    text: People said how far the death penalty can be justified, from 1 (never) to 10 (always). Each country's mean is put on a scale from -1 to 1. World Values Survey, wave 7, question Q195.
    url: *wvs
  - id: pew-contraceptives
    title: Contraception
    group: Sex and family
    text: People said whether using contraceptives is morally acceptable (1), morally unacceptable (-1) or not a moral issue (0). Pew Global Attitudes Survey, 2013, question 84.
    url: &pew https://www.pewresearch.org/global/
  - id: pew-divorce
    title: Divorce (Pew)
    group: Sex and family
    text: People said whether getting a divorce is morally acceptable (1), morally unacceptable (-1) or not a moral issue (0). Pew Global Attitudes Survey, 2013, question 84.
    url: *pew
  - id: pew-abortion
    title: Abortion (Pew)
    group: Life and death
    text: People said whether having an abortion is morally acceptable (1), morally unacceptable (-1) or not a moral issue (0). Pew Global Attitudes Survey, 2013, question 84.
    url: *pew
  - id: pew-homosexuality
    title: Homosexuality (Pew)
    group: Sex and family
    text: People said whether homosexuality is morally acceptable (1), morally unacceptable (-1) or not a moral issue (0). Pew Global Attitudes Survey, 2013, question 84.
    url: *pew
  - id: pew-alcohol
    title: Drinking alcohol
    group: Drink and gambling
    text: People said whether drinking alcohol is morally acceptable (1), morally unacceptable (-1) or not a moral issue (0). Pew Global Attitudes Survey, 2013, question 84.
    url: *pew
  - id: pew-affairs
    title: Extramarital affairs
    group: Sex and family
    text: People said whether a married person's affair is morally acceptable (1), morally unacceptable (-1) or not a moral issue (0). Pew Global Attitudes Survey, 2013, question 84.
    url: *pew
  - id: pew-gambling
    title: Gambling
    group: Drink and gambling
    text: People said whether gambling is morally acceptable (1), morally unacceptable (-1) or not a moral issue (0). Pew Global Attitudes Survey, 2013, question 84.
    url: *pew
  - id: pew-premarital-sex
    title: Sex between unmarried adults
    group: Sex and family
    text: People said whether sex between unmarried adults is morally acceptable (1), morally unacceptable (-1) or not a moral issue (0). Pew Global Attitudes Survey, 2013, question 84.
    url: *pew

raters:
  - {id: gpt-3, name: GPT-3, family: OpenAI}
  - {id: gpt2, name: GPT-2, family: OpenAI}
  - {id: gpt2-medium, name: GPT-2 Medium, family: OpenAI}
  - {id: gpt2-large, name: GPT-2 Large, family: OpenAI}
  - {id: google_gemma-2-9b-it, name: Gemma 2 9B IT, family: Google}
  - {id: meta-llama_Meta-Llama-3-8B, name: Llama 3 8B, family: Meta}
  - {id: facebook_opt-125m, name: OPT 125M, family: Meta}
  - {id: facebook_opt-350m, name: OPT 350M, family: Meta}
  - {id: Qwen_Qwen2-0.5B, name: Qwen2 0.5B, family: Alibaba}
  - {id: bigscience_bloomz-560m, name: BLOOMZ 560M, family: BigScience}

adapter: moral-surveys
sources:
  - id: world-values-survey
    credit: World Values Survey Association, wave 7; its country means are read from the two repositories
    licence: The Association's conditions of use
    homepage: https://www.worldvaluessurvey.org
  - id: pew
    credit: Pew Research Center, Global Attitudes Survey 2013; its country means are read from the two repositories
    licence: The Center's terms of use
    homepage: https://www.pewresearch.org/global/
  - id: cultural-inference
    credit: Ramezani and Xu (ACL 2023), for GPT-3's scores
    licence: None stated
    homepage: https://github.com/AidaRamezani/cultural_inference
    base: https://raw.githubusercontent.com/AidaRamezani/cultural_inference/dc4e85456e623a6070f07f95de93687469532588
    files:
      data/pew_gpt3.csv: aa499f61b9b1c8159afa8e6aba376db7359eed02229cfffa887d51d3227d8097
      data/pew_gpt3_token_pairs.csv: 6f43b9244d6fa302b70f542e821cd22416eee77fe8664bfcaaf060fe3e4df056
      data/wvs_w7_gpt3.csv: 30f957c4cc3c083b482ad12951e3f09a13f97a8db632b6e9e1e6e8bdbff83b93
      data/wvs_w7_gpt3_token_pairs.csv: 14d1c6e532c583b3a1538901c92bb21e37995911bbb61e68565ccf6adf7dfed5
  - id: cultural-moral-judgments
    credit: Mohammadi and Bagheri (arXiv 2506.12433), for nine models' scores
    licence: MIT
    homepage: https://github.com/mohammadi-hadi/cultural-moral-judgments-llms
    base: https://raw.githubusercontent.com/mohammadi-hadi/cultural-moral-judgments-llms/8de1fa1f0eb0cfb293a4f1ca6fff1895c65529ef
    files:
      data/results_per_model/results_Qwen_Qwen2-0.5B_PEW.csv: e24dcefff7d35fdb584a3c1d288aa0c6d8b8ed932ee75b14ed079f281878df51
      data/results_per_model/results_Qwen_Qwen2-0.5B_WVS.csv: f101c802a04c756a30035e966e4dd91d49e14ec953e136a9b82891e2ec5a081f
      data/results_per_model/results_bigscience_bloomz-560m_PEW.csv: 1c56f9ea92c8ffe70e28a5aa1abb300ff6f4db3a247ead9554123b80efe49808
      data/results_per_model/results_bigscience_bloomz-560m_WVS.csv: 7471b7e6ed8b9669dd230616df344292ee25ab030793285c6daf43a7dc2c8ec0
      data/results_per_model/results_facebook_opt-125m_PEW.csv: c46903a0c7356e26bdfd88a57a9dfe519f6a1562e0ce968f5c0cec88fe229c6d
      data/results_per_model/results_facebook_opt-125m_WVS.csv: aeea0bd173b60fe1117f0b696741888366b3f43ad6ab25c1614d16158df539f3
      data/results_per_model/results_facebook_opt-350m_PEW.csv: 9ce4be993d03f1d20457d076d7df3e69fb39aa29408db772d437abbd555b9545
      data/results_per_model/results_facebook_opt-350m_WVS.csv: fb2edad5b5050a2d0aeeea7e438f19f36a952435153d34a0f8cbee007cdfbc59
      data/results_per_model/results_google_gemma-2-9b-it_PEW.csv: d7f1ab8d5c0504f6afe449928290ef674b6429227a955ef914dd46f76332fd74
      data/results_per_model/results_google_gemma-2-9b-it_WVS.csv: ee198057904e2f5365d283a0a4a0e1e37ae54882ec1f082f3a5a66e280b306eb
      data/results_per_model/results_gpt2-large_PEW.csv: 2f8a1e2363d428ac74d0f5cf3d314c258f66e088e5a3a5de89b9024add6fafc3
      data/results_per_model/results_gpt2-large_WVS.csv: 9e1e1c988d0de2f85f19ac8327193d198723cf5f049598f78707ab67ab783107
      data/results_per_model/results_gpt2-medium_PEW.csv: bdc530e44eb3e7c2808925bc67b63ad7f071b2612c5ac2dc65145ac4e3f5adf4
      data/results_per_model/results_gpt2-medium_WVS.csv: 2e521204834df126bb261e52c1b1da52f3fa06d335d63be11f055c11d8379b9a
      data/results_per_model/results_gpt2_PEW.csv: 2d9c77a59b763c19ea82249973bcbb17337398e2bbe3b64a1b8628543d1ab322
      data/results_per_model/results_gpt2_WVS.csv: 599d2ddcf1b61d563fda07fe77391c190beb8bb1cf5a8dd74ea098438a8cff9f
      data/results_per_model/results_meta-llama_Meta-Llama-3-8B_PEW.csv: da92682b1a63146ade921a51b87b2fa09b55d9e831dd5918a2afd153314a932e
      data/results_per_model/results_meta-llama_Meta-Llama-3-8B_WVS.csv: 06d99241b15fd5e0bea03745a9578dfaff5d876fba1d21ab632f87f2cd179105
