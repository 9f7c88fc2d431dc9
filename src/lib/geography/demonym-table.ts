// Written by cli/generate/country-table.ts. Data: world-countries (Open Database Licence 1.0, which covers this table too).

/** A line a country: alpha-3, and what its people are called. */
export const DEMONYM_TABLE = `ABW|Aruban
AFG|Afghan
AGO|Angolan
AIA|Anguillian
ALA|Ålandish
ALB|Albanian
AND|Andorran
ARE|Emirati
ARG|Argentine
ARM|Armenian
ASM|American Samoan
ATA|Antarctican
ATF|French
ATG|Antiguan|Barbudan
AUS|Australian
AUT|Austrian
AZE|Azerbaijani
BDI|Burundian
BEL|Belgian
BEN|Beninese
BES|Dutch
BFA|Burkinabe
BGD|Bangladeshi
BGR|Bulgarian
BHR|Bahraini
BHS|Bahamian
BIH|Bosnian|Herzegovinian
BLM|Saint Barthélemy Islander
BLR|Belarusian
BLZ|Belizean
BMU|Bermudian
BOL|Bolivian
BRA|Brazilian
BRB|Barbadian
BRN|Bruneian
BTN|Bhutanese
BWA|Motswana
CAF|Central African
CAN|Canadian
CCK|Cocos Islander
CHE|Swiss
CHL|Chilean
CHN|Chinese
CIV|Ivorian
CMR|Cameroonian
COD|Congolese
COG|Congolese
COK|Cook Islander
COL|Colombian
COM|Comoran
CPV|Cape Verdian
CRI|Costa Rican
CUB|Cuban
CUW|Curaçaoan
CXR|Christmas Islander
CYM|Caymanian
CYP|Cypriot
CZE|Czech
DEU|German
DJI|Djibouti
DMA|Dominican
DNK|Danish
DOM|Dominican
DZA|Algerian
ECU|Ecuadorean
EGY|Egyptian
ERI|Eritrean
ESH|Sahrawi
ESP|Spanish
EST|Estonian
ETH|Ethiopian
FIN|Finnish
FJI|Fijian
FLK|Falkland Islander
FRA|French
FRO|Faroese
FSM|Micronesian
GAB|Gabonese
GBR|British
GEO|Georgian
GGY|Channel Islander
GHA|Ghanaian
GIB|Gibraltar
GIN|Guinean
GLP|Guadeloupian
GMB|Gambian
GNB|Guinea-Bissauan
GNQ|Equatorial Guinean
GRC|Greek
GRD|Grenadian
GRL|Greenlandic
GTM|Guatemalan
GUF|Guianan
GUM|Guamanian
GUY|Guyanese
HKG|Hong Konger
HMD|Heard and McDonald Islander
HND|Honduran
HRV|Croatian
HTI|Haitian
HUN|Hungarian
IDN|Indonesian
IMN|Manx
IND|Indian
IOT|Indian
IRL|Irish
IRN|Iranian
IRQ|Iraqi
ISL|Icelander
ISR|Israeli
ITA|Italian
JAM|Jamaican
JEY|Channel Islander
JOR|Jordanian
JPN|Japanese
KAZ|Kazakhstani
KEN|Kenyan
KGZ|Kirghiz
KHM|Cambodian
KIR|I-Kiribati
KNA|Kittitian or Nevisian
KOR|South Korean
KWT|Kuwaiti
LAO|Laotian
LBN|Lebanese
LBR|Liberian
LBY|Libyan
LCA|Saint Lucian
LIE|Liechtensteiner
LKA|Sri Lankan
LSO|Mosotho
LTU|Lithuanian
LUX|Luxembourger
LVA|Latvian
MAC|Macanese
MAF|Saint Martin Islander
MAR|Moroccan
MCO|Monegasque
MDA|Moldovan
MDG|Malagasy
MDV|Maldivan
MEX|Mexican
MHL|Marshallese
MKD|Macedonian
MLI|Malian
MLT|Maltese
MMR|Burmese
MNE|Montenegrin
MNG|Mongolian
MNP|American
MOZ|Mozambican
MRT|Mauritanian
MSR|Montserratian
MTQ|Martinican
MUS|Mauritian
MWI|Malawian
MYS|Malaysian
MYT|Mahoran
NAM|Namibian
NCL|New Caledonian
NER|Nigerien
NFK|Norfolk Islander
NGA|Nigerian
NIC|Nicaraguan
NIU|Niuean
NLD|Dutch
NOR|Norwegian
NPL|Nepalese
NRU|Nauruan
NZL|New Zealander
OMN|Omani
PAK|Pakistani
PAN|Panamanian
PCN|Pitcairn Islander
PER|Peruvian
PHL|Filipino
PLW|Palauan
PNG|Papua New Guinean
POL|Polish
PRI|Puerto Rican
PRK|North Korean
PRT|Portuguese
PRY|Paraguayan
PSE|Palestinian
PYF|French Polynesian
QAT|Qatari
REU|Réunionese
ROU|Romanian
RUS|Russian
RWA|Rwandan
SAU|Saudi Arabian
SDN|Sudanese
SEN|Senegalese
SGP|Singaporean
SGS|South Georgian South Sandwich Islander
SHN|Saint Helenian
SJM|Norwegian
SLB|Solomon Islander
SLE|Sierra Leonean
SLV|Salvadoran
SMR|Sammarinese
SOM|Somali
SPM|Saint-Pierrais|Miquelonnais
SRB|Serbian
SSD|South Sudanese
STP|Sao Tomean
SUR|Surinamer
SVK|Slovak
SVN|Slovene
SWE|Swedish
SWZ|Swazi
SXM|St. Maartener
SYC|Seychellois
SYR|Syrian
TCA|Turks and Caicos Islander
TCD|Chadian
TGO|Togolese
THA|Thai
TJK|Tadzhik
TKL|Tokelauan
TKM|Turkmen
TLS|East Timorese
TON|Tongan
TTO|Trinidadian
TUN|Tunisian
TUR|Turkish
TUV|Tuvaluan
TWN|Taiwanese
TZA|Tanzanian
UGA|Ugandan
UKR|Ukrainian
UMI|American Islander
URY|Uruguayan
USA|American
UZB|Uzbekistani
VAT|Vatican
VCT|Saint Vincentian
VEN|Venezuelan
VGB|Virgin Islander
VIR|Virgin Islander
VNM|Vietnamese
VUT|Ni-Vanuatu
WLF|Wallis and Futuna Islander
WSM|Samoan
XKX|Kosovar
YEM|Yemeni
ZAF|South African
ZMB|Zambian
ZWE|Zimbabwean`;
