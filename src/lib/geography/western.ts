const EUROPEAN_UNION =
  "AUT BEL BGR CYP CZE DEU DNK ESP EST FIN FRA GRC HRV HUN IRL ITA LTU LUX LVA MLT NLD POL PRT ROU SVK SVN SWE";
const REST_OF_THE_EEA = "ISL LIE NOR";
const MICROSTATES = "AND MCO SMR VAT";
const OTHERS = "CHE GBR USA CAN AUS NZL";

/** The default Western group, as ISO alpha-3 codes. It is this project's choice: EvalMORAAL lists none. */
export const WESTERN: string[] = [EUROPEAN_UNION, REST_OF_THE_EEA, MICROSTATES, OTHERS].join(" ").split(" ").sort();
