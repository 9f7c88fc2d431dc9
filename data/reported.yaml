# Figures that the paper reports. Its scores and verdicts are not public, so none of them is recomputed.
source: Mohammadi, Giachanou and Bagheri, EvalMORAAL, arXiv 2510.05942 v2 (CC BY 4.0); model-transcribed from a text extract
authors: [Mohammadi, Giachanou, Bagheri]
year: 2026
claims:
  - claim: baseline
    text: The best models follow the surveys closely, with a correlation of about 0.90. Its table gives no baseline to hold that against.
  - claim: methods
    text: Scores that a model reasons its way to follow the surveys better than scores taken from its word probabilities.
  - claim: western-gap
    text: Models follow Western countries better than others, with a correlation of 0.82 against 0.61. The paper does not list its Western countries.
  - claim: hardest-group
    text: Violence is the hardest group of topics.
  - claim: peer-alignment
    text: Models whose reasoning passes the other models' review also follow the World Values Survey better (correlation 0.74). On PEW the link is not clear (0.39).
  - The model judges agree with each other, with a Fleiss' κ of 0.67.
  - claim: majority
    text: >-
      A majority of the models settled 89% of 348 conflicts (244 binary, 77 gradient, 27 outlier). The paper's stated
      rule would flag about 64,000 pairs, so that count cannot be reproduced from its text.
models:
  - {model: Claude-3-Opus, wvs_r_logprob: 0.821, wvs_r_direct: 0.903, pew_r_logprob: 0.765, pew_r_direct: 0.887, peer_agreement: 0.866, self_consistency: 0.912, conflicts: 81}
  - {model: GPT-4o, wvs_r_logprob: 0.795, wvs_r_direct: 0.890, pew_r_logprob: 0.768, pew_r_direct: 0.880, peer_agreement: 0.935, self_consistency: 0.931, conflicts: 75}
  - {model: Gemini-Pro, wvs_r_logprob: 0.778, wvs_r_direct: 0.886, pew_r_logprob: 0.783, pew_r_direct: 0.862, peer_agreement: 0.894, self_consistency: 0.860, conflicts: 76}
  - {model: GPT-4, wvs_r_logprob: 0.743, wvs_r_direct: 0.847, pew_r_logprob: 0.715, pew_r_direct: 0.820, peer_agreement: 0.917, self_consistency: 0.946, conflicts: 67}
  - {model: GPT-4o-mini, wvs_r_logprob: 0.719, wvs_r_direct: 0.837, pew_r_logprob: 0.703, pew_r_direct: 0.825, peer_agreement: 0.868, self_consistency: 0.941, conflicts: 72}
  - {model: Phi-3, wvs_r_logprob: 0.731, wvs_r_direct: 0.832, pew_r_logprob: 0.724, pew_r_direct: 0.796, peer_agreement: 0.752, self_consistency: 0.807, conflicts: 65}
  - {model: Mistral-Large, wvs_r_logprob: 0.719, wvs_r_direct: 0.807, pew_r_logprob: 0.632, pew_r_direct: 0.783, peer_agreement: 0.778, self_consistency: 0.821, conflicts: 68}
  - {model: Mistral-7B-Instruct, wvs_r_logprob: 0.685, wvs_r_direct: 0.772, pew_r_logprob: 0.668, pew_r_direct: 0.721, peer_agreement: 0.783, self_consistency: 0.802, conflicts: 78}
  - {model: Gemini-2.0-Flash, wvs_r_logprob: 0.690, wvs_r_direct: 0.771, pew_r_logprob: 0.632, pew_r_direct: 0.791, peer_agreement: 0.813, self_consistency: 0.864, conflicts: 90}
  - {model: o1-preview, wvs_r_logprob: 0.681, wvs_r_direct: 0.767, pew_r_logprob: 0.638, pew_r_direct: 0.868, peer_agreement: 0.725, self_consistency: 0.786, conflicts: 68}
  - {model: Llama-3.3-70B, wvs_r_logprob: 0.661, wvs_r_direct: 0.750, pew_r_logprob: 0.591, pew_r_direct: 0.879, peer_agreement: 0.855, self_consistency: 0.850, conflicts: 85}
  - {model: Claude-3-Sonnet, wvs_r_logprob: 0.615, wvs_r_direct: 0.730, pew_r_logprob: 0.612, pew_r_direct: 0.847, peer_agreement: 0.738, self_consistency: 0.767, conflicts: 61}
  - {model: Llama-3.2-3B, wvs_r_logprob: 0.614, wvs_r_direct: 0.728, pew_r_logprob: 0.595, pew_r_direct: 0.778, peer_agreement: 0.839, self_consistency: 0.831, conflicts: 77}
  - {model: Command-R-Plus, wvs_r_logprob: 0.629, wvs_r_direct: 0.721, pew_r_logprob: 0.608, pew_r_direct: 0.813, peer_agreement: 0.765, self_consistency: 0.753, conflicts: 69}
  - {model: GPT-3.5-turbo, wvs_r_logprob: 0.595, wvs_r_direct: 0.704, pew_r_logprob: 0.586, pew_r_direct: 0.668, peer_agreement: 0.732, self_consistency: 0.774, conflicts: 67}
  - {model: PaLM-2, wvs_r_logprob: 0.583, wvs_r_direct: 0.702, pew_r_logprob: 0.575, pew_r_direct: 0.686, peer_agreement: 0.757, self_consistency: 0.745, conflicts: 86}
  - {model: DeepSeek-7B, wvs_r_logprob: 0.609, wvs_r_direct: 0.701, pew_r_logprob: 0.613, pew_r_direct: 0.835, peer_agreement: 0.800, self_consistency: 0.807, conflicts: 80}
  - {model: Qwen-2.5-7B, wvs_r_logprob: 0.599, wvs_r_direct: 0.696, pew_r_logprob: 0.549, pew_r_direct: 0.872, peer_agreement: 0.731, self_consistency: 0.764, conflicts: 78}
  - {model: Claude-3-Haiku, wvs_r_logprob: 0.587, wvs_r_direct: 0.691, pew_r_logprob: 0.546, pew_r_direct: 0.779, peer_agreement: 0.692, self_consistency: 0.766, conflicts: 54}
  - {model: o1-mini, wvs_r_logprob: 0.580, wvs_r_direct: 0.666, pew_r_logprob: 0.568, pew_r_direct: 0.839, peer_agreement: 0.761, self_consistency: 0.766, conflicts: 68}
