// Written by cli/generate/country-table.ts, so that no page loads the 1.4 MB that it is drawn from.
// Data: world-countries (Open Database Licence 1.0, which covers this table too) and i18n-iso-countries (MIT).

/** A line a country: alpha-3, alpha-2, numeric code, region, longitude, latitude, short name, other names. */
export const COUNTRY_TABLE = `ABW|AW|533|Latin America and Caribbean|-69.97|12.5|Aruba
AFG|AF|004|South and Central Asia|65|33|Afghanistan|Islamic Republic of Afghanistan
AGO|AO|024|Sub-Saharan Africa|18.5|-12.5|Angola|Republic of Angola
AIA|AI|660|Latin America and Caribbean|-63.17|18.25|Anguilla
ALA|AX|248|Europe|19.9|60.12|Åland Islands|Aland Islands
ALB|AL|008|Europe|20|41|Albania|Republic of Albania
AND|AD|020|Europe|1.5|42.5|Andorra|Principality of Andorra
ARE|AE|784|West Asia and North Africa|54|24|United Arab Emirates|UAE
ARG|AR|032|Latin America and Caribbean|-64|-34|Argentina|Argentine Republic
ARM|AM|051|West Asia and North Africa|45|40|Armenia|Republic of Armenia
ASM|AS|016|Oceania|-170|-14.33|American Samoa
ATA|AQ|010||0|-90|Antarctica
ATF|TF|260||69.17|-49.25|French Southern and Antarctic Lands|Territory of the French Southern and Antarctic Lands|French Southern Territories
ATG|AG|028|Latin America and Caribbean|-61.8|17.05|Antigua and Barbuda
AUS|AU|036|Oceania|133|-27|Australia|Commonwealth of Australia
AUT|AT|040|Europe|13.33|47.33|Austria|Republic of Austria
AZE|AZ|031|West Asia and North Africa|47.5|40.5|Azerbaijan|Republic of Azerbaijan
BDI|BI|108|Sub-Saharan Africa|30|-3.5|Burundi|Republic of Burundi
BEL|BE|056|Europe|4|50.83|Belgium|Kingdom of Belgium
BEN|BJ|204|Sub-Saharan Africa|2.25|9.5|Benin|Republic of Benin
BES|BQ|535|Latin America and Caribbean|-68.25|12.18|Caribbean Netherlands|Bonaire, Sint Eustatius and Saba
BFA|BF|854|Sub-Saharan Africa|-2|13|Burkina Faso
BGD|BD|050|South and Central Asia|90|24|Bangladesh|People's Republic of Bangladesh
BGR|BG|100|Europe|25|43|Bulgaria|Republic of Bulgaria
BHR|BH|048|West Asia and North Africa|50.55|26|Bahrain|Kingdom of Bahrain
BHS|BS|044|Latin America and Caribbean|-76|24.25|Bahamas|Commonwealth of the Bahamas
BIH|BA|070|Europe|18|44|Bosnia and Herzegovina
BLM|BL|652|Latin America and Caribbean|-63.42|18.5|Saint Barthélemy|Collectivity of Saint Barthélemy
BLR|BY|112|Europe|28|53|Belarus|Republic of Belarus
BLZ|BZ|084|Latin America and Caribbean|-88.75|17.25|Belize
BMU|BM|060|North America|-64.75|32.33|Bermuda
BOL|BO|068|Latin America and Caribbean|-65|-17|Bolivia|Plurinational State of Bolivia|Bolivia, Plurinational State of
BRA|BR|076|Latin America and Caribbean|-55|-10|Brazil|Federative Republic of Brazil
BRB|BB|052|Latin America and Caribbean|-59.53|13.17|Barbados
BRN|BN|096|East and Southeast Asia|114.67|4.5|Brunei|Nation of Brunei, Abode of Peace|Brunei Darussalam
BTN|BT|064|South and Central Asia|90.5|27.5|Bhutan|Kingdom of Bhutan
BVT|BV|074||3.4|-54.43|Bouvet Island
BWA|BW|072|Sub-Saharan Africa|24|-22|Botswana|Republic of Botswana
CAF|CF|140|Sub-Saharan Africa|21|7|Central African Republic
CAN|CA|124|North America|-95|60|Canada
CCK|CC|166|Oceania|96.83|-12.5|Cocos (Keeling) Islands|Territory of the Cocos (Keeling) Islands
CHE|CH|756|Europe|8|47|Switzerland|Swiss Confederation
CHL|CL|152|Latin America and Caribbean|-71|-30|Chile|Republic of Chile
CHN|CN|156|East and Southeast Asia|105|35|China|People's Republic of China
CIV|CI|384|Sub-Saharan Africa|-5|8|Ivory Coast|Republic of Côte d'Ivoire|Cote d'Ivoire|Côte d'Ivoire
CMR|CM|120|Sub-Saharan Africa|12|6|Cameroon|Republic of Cameroon
COD|CD|180|Sub-Saharan Africa|25|0|DR Congo|Democratic Republic of the Congo|Congo|Congo, the Democratic Republic of the
COG|CG|178|Sub-Saharan Africa|15|-1|Republic of the Congo|Congo
COK|CK|184|Oceania|-159.77|-21.23|Cook Islands
COL|CO|170|Latin America and Caribbean|-72|4|Colombia|Republic of Colombia
COM|KM|174|Sub-Saharan Africa|44.25|-12.17|Comoros|Union of the Comoros
CPV|CV|132|Sub-Saharan Africa|-24|16|Cape Verde|Republic of Cabo Verde
CRI|CR|188|Latin America and Caribbean|-84|10|Costa Rica|Republic of Costa Rica
CUB|CU|192|Latin America and Caribbean|-80|21.5|Cuba|Republic of Cuba
CUW|CW|531|Latin America and Caribbean|-68.93|12.12|Curaçao|Country of Curaçao
CXR|CX|162|Oceania|105.67|-10.5|Christmas Island|Territory of Christmas Island
CYM|KY|136|Latin America and Caribbean|-80.5|19.5|Cayman Islands
CYP|CY|196|Europe|33|35|Cyprus|Republic of Cyprus
CZE|CZ|203|Europe|15.5|49.75|Czechia|Czech Republic
DEU|DE|276|Europe|9|51|Germany|Federal Republic of Germany
DJI|DJ|262|Sub-Saharan Africa|43|11.5|Djibouti|Republic of Djibouti
DMA|DM|212|Latin America and Caribbean|-61.33|15.42|Dominica|Commonwealth of Dominica
DNK|DK|208|Europe|10|56|Denmark|Kingdom of Denmark
DOM|DO|214|Latin America and Caribbean|-70.67|19|Dominican Republic
DZA|DZ|012|West Asia and North Africa|3|28|Algeria|People's Democratic Republic of Algeria
ECU|EC|218|Latin America and Caribbean|-77.5|-2|Ecuador|Republic of Ecuador
EGY|EG|818|West Asia and North Africa|30|27|Egypt|Arab Republic of Egypt
ERI|ER|232|Sub-Saharan Africa|39|15|Eritrea|State of Eritrea
ESH|EH|732|West Asia and North Africa|-13|24.5|Western Sahara|Sahrawi Arab Democratic Republic
ESP|ES|724|Europe|-4|40|Spain|Kingdom of Spain
EST|EE|233|Europe|26|59|Estonia|Republic of Estonia
ETH|ET|231|Sub-Saharan Africa|38|8|Ethiopia|Federal Democratic Republic of Ethiopia
FIN|FI|246|Europe|26|64|Finland|Republic of Finland
FJI|FJ|242|Oceania|175|-18|Fiji|Republic of Fiji
FLK|FK|238|Latin America and Caribbean|-59|-51.75|Falkland Islands|Falkland Islands (Malvinas)
FRA|FR|250|Europe|2|46|France|French Republic
FRO|FO|234|Europe|-7|62|Faroe Islands
FSM|FM|583|Oceania|158.25|6.92|Micronesia|Federated States of Micronesia|Micronesia, Federated States of
GAB|GA|266|Sub-Saharan Africa|11.75|-1|Gabon|Gabonese Republic
GBR|GB|826|Europe|-2|54|United Kingdom|United Kingdom of Great Britain and Northern Ireland|UK|Great Britain
GEO|GE|268|West Asia and North Africa|43.5|42|Georgia
GGY|GG|831|Europe|-2.58|49.47|Guernsey|Bailiwick of Guernsey
GHA|GH|288|Sub-Saharan Africa|-2|8|Ghana|Republic of Ghana
GIB|GI|292|Europe|-5.35|36.13|Gibraltar
GIN|GN|324|Sub-Saharan Africa|-10|11|Guinea|Republic of Guinea
GLP|GP|312|Latin America and Caribbean|-61.58|16.25|Guadeloupe
GMB|GM|270|Sub-Saharan Africa|-16.57|13.47|Gambia|Republic of the Gambia|Republic of The Gambia|The Gambia
GNB|GW|624|Sub-Saharan Africa|-15|12|Guinea-Bissau|Republic of Guinea-Bissau
GNQ|GQ|226|Sub-Saharan Africa|10|2|Equatorial Guinea|Republic of Equatorial Guinea
GRC|GR|300|Europe|22|39|Greece|Hellenic Republic
GRD|GD|308|Latin America and Caribbean|-61.67|12.12|Grenada
GRL|GL|304|North America|-40|72|Greenland
GTM|GT|320|Latin America and Caribbean|-90.25|15.5|Guatemala|Republic of Guatemala
GUF|GF|254|Latin America and Caribbean|-53|4|French Guiana|Guiana
GUM|GU|316|Oceania|144.78|13.47|Guam
GUY|GY|328|Latin America and Caribbean|-59|5|Guyana|Co-operative Republic of Guyana
HKG|HK|344|East and Southeast Asia|114.19|22.27|Hong Kong|Hong Kong Special Administrative Region of the People's Republic of China
HMD|HM|334||72.52|-53.1|Heard Island and McDonald Islands
HND|HN|340|Latin America and Caribbean|-86.5|15|Honduras|Republic of Honduras
HRV|HR|191|Europe|15.5|45.17|Croatia|Republic of Croatia
HTI|HT|332|Latin America and Caribbean|-72.42|19|Haiti|Republic of Haiti
HUN|HU|348|Europe|20|47|Hungary
IDN|ID|360|East and Southeast Asia|120|-5|Indonesia|Republic of Indonesia
IMN|IM|833|Europe|-4.5|54.25|Isle of Man
IND|IN|356|South and Central Asia|77|20|India|Republic of India
IOT|IO|086|Sub-Saharan Africa|71.5|-6|British Indian Ocean Territory
IRL|IE|372|Europe|-8|53|Ireland|Republic of Ireland
IRN|IR|364|South and Central Asia|53|32|Iran|Islamic Republic of Iran|Iran, Islamic Republic of
IRQ|IQ|368|West Asia and North Africa|44|33|Iraq|Republic of Iraq
ISL|IS|352|Europe|-18|65|Iceland
ISR|IL|376|West Asia and North Africa|35.13|31.47|Israel|State of Israel
ITA|IT|380|Europe|12.83|42.83|Italy|Italian Republic
JAM|JM|388|Latin America and Caribbean|-77.5|18.25|Jamaica
JEY|JE|832|Europe|-2.17|49.25|Jersey|Bailiwick of Jersey
JOR|JO|400|West Asia and North Africa|36|31|Jordan|Hashemite Kingdom of Jordan
JPN|JP|392|East and Southeast Asia|138|36|Japan
KAZ|KZ|398|South and Central Asia|68|48|Kazakhstan|Republic of Kazakhstan
KEN|KE|404|Sub-Saharan Africa|38|1|Kenya|Republic of Kenya
KGZ|KG|417|South and Central Asia|75|41|Kyrgyzstan|Kyrgyz Republic
KHM|KH|116|East and Southeast Asia|105|13|Cambodia|Kingdom of Cambodia
KIR|KI|296|Oceania|173|1.42|Kiribati|Independent and Sovereign Republic of Kiribati
KNA|KN|659|Latin America and Caribbean|-62.75|17.33|Saint Kitts and Nevis|Federation of Saint Christopher and Nevis
KOR|KR|410|East and Southeast Asia|127.5|37|South Korea|Republic of Korea|Korea, Republic of
KWT|KW|414|West Asia and North Africa|45.75|29.5|Kuwait|State of Kuwait
LAO|LA|418|East and Southeast Asia|105|18|Laos|Lao People's Democratic Republic
LBN|LB|422|West Asia and North Africa|35.83|33.83|Lebanon|Lebanese Republic
LBR|LR|430|Sub-Saharan Africa|-9.5|6.5|Liberia|Republic of Liberia
LBY|LY|434|West Asia and North Africa|17|25|Libya|State of Libya
LCA|LC|662|Latin America and Caribbean|-60.97|13.88|Saint Lucia
LIE|LI|438|Europe|9.53|47.27|Liechtenstein|Principality of Liechtenstein
LKA|LK|144|South and Central Asia|81|7|Sri Lanka|Democratic Socialist Republic of Sri Lanka
LSO|LS|426|Sub-Saharan Africa|28.5|-29.5|Lesotho|Kingdom of Lesotho
LTU|LT|440|Europe|24|56|Lithuania|Republic of Lithuania
LUX|LU|442|Europe|6.17|49.75|Luxembourg|Grand Duchy of Luxembourg
LVA|LV|428|Europe|25|57|Latvia|Republic of Latvia
MAC|MO|446|East and Southeast Asia|113.55|22.17|Macau|Macao Special Administrative Region of the People's Republic of China|Macao
MAF|MF|663|Latin America and Caribbean|-63.95|18.08|Saint Martin|Saint Martin (French part)
MAR|MA|504|West Asia and North Africa|-5|32|Morocco|Kingdom of Morocco
MCO|MC|492|Europe|7.4|43.73|Monaco|Principality of Monaco
MDA|MD|498|Europe|29|47|Moldova|Republic of Moldova|Moldova, Republic of
MDG|MG|450|Sub-Saharan Africa|47|-20|Madagascar|Republic of Madagascar
MDV|MV|462|South and Central Asia|73|3.25|Maldives|Republic of the Maldives
MEX|MX|484|Latin America and Caribbean|-102|23|Mexico|United Mexican States
MHL|MH|584|Oceania|168|9|Marshall Islands|Republic of the Marshall Islands
MKD|MK|807|Europe|22|41.83|North Macedonia|Republic of North Macedonia|The Republic of North Macedonia|Macedonia, The Former Yugoslav Republic of
MLI|ML|466|Sub-Saharan Africa|-4|17|Mali|Republic of Mali
MLT|MT|470|Europe|14.58|35.83|Malta|Republic of Malta
MMR|MM|104|East and Southeast Asia|98|22|Myanmar|Republic of the Union of Myanmar
MNE|ME|499|Europe|19.3|42.5|Montenegro
MNG|MN|496|East and Southeast Asia|105|46|Mongolia
MNP|MP|580|Oceania|145.75|15.2|Northern Mariana Islands|Commonwealth of the Northern Mariana Islands
MOZ|MZ|508|Sub-Saharan Africa|35|-18.25|Mozambique|Republic of Mozambique
MRT|MR|478|Sub-Saharan Africa|-12|20|Mauritania|Islamic Republic of Mauritania
MSR|MS|500|Latin America and Caribbean|-62.2|16.75|Montserrat
MTQ|MQ|474|Latin America and Caribbean|-61|14.67|Martinique
MUS|MU|480|Sub-Saharan Africa|57.55|-20.28|Mauritius|Republic of Mauritius
MWI|MW|454|Sub-Saharan Africa|34|-13.5|Malawi|Republic of Malawi
MYS|MY|458|East and Southeast Asia|112.5|2.5|Malaysia
MYT|YT|175|Sub-Saharan Africa|45.17|-12.83|Mayotte|Department of Mayotte
NAM|NA|516|Sub-Saharan Africa|17|-22|Namibia|Republic of Namibia
NCL|NC|540|Oceania|165.5|-21.5|New Caledonia
NER|NE|562|Sub-Saharan Africa|8|16|Niger|Republic of Niger
NFK|NF|574|Oceania|167.95|-29.03|Norfolk Island|Territory of Norfolk Island
NGA|NG|566|Sub-Saharan Africa|8|10|Nigeria|Federal Republic of Nigeria
NIC|NI|558|Latin America and Caribbean|-85|13|Nicaragua|Republic of Nicaragua
NIU|NU|570|Oceania|-169.87|-19.03|Niue
NLD|NL|528|Europe|5.75|52.5|Netherlands|Kingdom of the Netherlands|The Netherlands|Netherlands (Kingdom of the)
NOR|NO|578|Europe|10|62|Norway|Kingdom of Norway
NPL|NP|524|South and Central Asia|84|28|Nepal|Federal Democratic Republic of Nepal
NRU|NR|520|Oceania|166.92|-0.53|Nauru|Republic of Nauru
NZL|NZ|554|Oceania|174|-41|New Zealand
OMN|OM|512|West Asia and North Africa|57|21|Oman|Sultanate of Oman
PAK|PK|586|South and Central Asia|70|30|Pakistan|Islamic Republic of Pakistan
PAN|PA|591|Latin America and Caribbean|-80|9|Panama|Republic of Panama
PCN|PN|612|Oceania|-130.1|-25.07|Pitcairn Islands|Pitcairn Group of Islands|Pitcairn
PER|PE|604|Latin America and Caribbean|-76|-10|Peru|Republic of Peru
PHL|PH|608|East and Southeast Asia|122|13|Philippines|Republic of the Philippines
PLW|PW|585|Oceania|134.5|7.5|Palau|Republic of Palau
PNG|PG|598|Oceania|147|-6|Papua New Guinea|Independent State of Papua New Guinea
POL|PL|616|Europe|20|52|Poland|Republic of Poland
PRI|PR|630|Latin America and Caribbean|-66.5|18.25|Puerto Rico|Commonwealth of Puerto Rico
PRK|KP|408|East and Southeast Asia|127|40|North Korea|Democratic People's Republic of Korea|Korea, Democratic People's Republic of
PRT|PT|620|Europe|-8|39.5|Portugal|Portuguese Republic
PRY|PY|600|Latin America and Caribbean|-58|-23|Paraguay|Republic of Paraguay
PSE|PS|275|West Asia and North Africa|35.2|31.9|Palestine|State of Palestine|Palestine, State of
PYF|PF|258|Oceania|-140|-15|French Polynesia
QAT|QA|634|West Asia and North Africa|51.25|25.5|Qatar|State of Qatar
REU|RE|638|Sub-Saharan Africa|55.5|-21.15|Réunion|Réunion Island|Reunion
ROU|RO|642|Europe|25|46|Romania
RUS|RU|643|Europe|100|60|Russia|Russian Federation
RWA|RW|646|Sub-Saharan Africa|30|-2|Rwanda|Republic of Rwanda
SAU|SA|682|West Asia and North Africa|45|25|Saudi Arabia|Kingdom of Saudi Arabia
SDN|SD|729|West Asia and North Africa|30|15|Sudan|Republic of the Sudan
SEN|SN|686|Sub-Saharan Africa|-14|14|Senegal|Republic of Senegal
SGP|SG|702|East and Southeast Asia|103.8|1.37|Singapore|Republic of Singapore
SGS|GS|239||-37|-54.5|South Georgia|South Georgia and the South Sandwich Islands
SHN|SH|654|Sub-Saharan Africa|-5.72|-15.95|Saint Helena, Ascension and Tristan da Cunha|Saint Helena
SJM|SJ|744|Europe|20|78|Svalbard and Jan Mayen|Svalbard og Jan Mayen
SLB|SB|090|Oceania|159|-8|Solomon Islands
SLE|SL|694|Sub-Saharan Africa|-11.5|8.5|Sierra Leone|Republic of Sierra Leone
SLV|SV|222|Latin America and Caribbean|-88.92|13.83|El Salvador|Republic of El Salvador
SMR|SM|674|Europe|12.42|43.77|San Marino|Most Serene Republic of San Marino
SOM|SO|706|Sub-Saharan Africa|49|10|Somalia|Federal Republic of Somalia
SPM|PM|666|North America|-56.33|46.83|Saint Pierre and Miquelon
SRB|RS|688|Europe|21|44|Serbia|Republic of Serbia
SSD|SS|728|Sub-Saharan Africa|30|7|South Sudan|Republic of South Sudan
STP|ST|678|Sub-Saharan Africa|7|1|São Tomé and Príncipe|Democratic Republic of São Tomé and Príncipe|Sao Tome and Principe
SUR|SR|740|Latin America and Caribbean|-56|4|Suriname|Republic of Suriname
SVK|SK|703|Europe|19.5|48.67|Slovakia|Slovak Republic
SVN|SI|705|Europe|14.82|46.12|Slovenia|Republic of Slovenia
SWE|SE|752|Europe|15|62|Sweden|Kingdom of Sweden
SWZ|SZ|748|Sub-Saharan Africa|31.5|-26.5|Eswatini|Kingdom of Eswatini
SXM|SX|534|Latin America and Caribbean|-63.05|18.03|Sint Maarten|Sint Maarten (Dutch part)
SYC|SC|690|Sub-Saharan Africa|55.67|-4.58|Seychelles|Republic of Seychelles
SYR|SY|760|West Asia and North Africa|38|35|Syria|Syrian Arab Republic
TCA|TC|796|Latin America and Caribbean|-71.58|21.75|Turks and Caicos Islands
TCD|TD|148|Sub-Saharan Africa|19|15|Chad|Republic of Chad
TGO|TG|768|Sub-Saharan Africa|1.17|8|Togo|Togolese Republic
THA|TH|764|East and Southeast Asia|100|15|Thailand|Kingdom of Thailand
TJK|TJ|762|South and Central Asia|71|39|Tajikistan|Republic of Tajikistan
TKL|TK|772|Oceania|-172|-9|Tokelau
TKM|TM|795|South and Central Asia|60|40|Turkmenistan
TLS|TL|626|East and Southeast Asia|125.92|-8.83|Timor-Leste|Democratic Republic of Timor-Leste
TON|TO|776|Oceania|-175|-20|Tonga|Kingdom of Tonga
TTO|TT|780|Latin America and Caribbean|-61|11|Trinidad and Tobago|Republic of Trinidad and Tobago
TUN|TN|788|West Asia and North Africa|9|34|Tunisia|Tunisian Republic
TUR|TR|792|West Asia and North Africa|35|39|Türkiye|Republic of Türkiye|Turkey
TUV|TV|798|Oceania|178|-8|Tuvalu
TWN|TW|158|East and Southeast Asia|121|23.5|Taiwan|Republic of China (Taiwan)|Taiwan, Province of China
TZA|TZ|834|Sub-Saharan Africa|35|-6|Tanzania|United Republic of Tanzania|Tanzania, United Republic of
UGA|UG|800|Sub-Saharan Africa|32|1|Uganda|Republic of Uganda
UKR|UA|804|Europe|32|49|Ukraine
UMI|UM|581|North America|166.63|19.3|United States Minor Outlying Islands
URY|UY|858|Latin America and Caribbean|-56|-33|Uruguay|Oriental Republic of Uruguay
USA|US|840|North America|-97|38|United States|United States of America|USA|U.S.A.|US|U.S.
UZB|UZ|860|South and Central Asia|64|41|Uzbekistan|Republic of Uzbekistan
VAT|VA|336|Europe|12.45|41.9|Vatican City|Vatican City State|Holy See (Vatican City State)
VCT|VC|670|Latin America and Caribbean|-61.2|13.25|Saint Vincent and the Grenadines
VEN|VE|862|Latin America and Caribbean|-66|8|Venezuela|Bolivarian Republic of Venezuela|Venezuela, Bolivarian Republic of
VGB|VG|092|Latin America and Caribbean|-64.62|18.43|British Virgin Islands|Virgin Islands|Virgin Islands, British
VIR|VI|850|Latin America and Caribbean|-64.93|18.35|United States Virgin Islands|Virgin Islands of the United States|Virgin Islands, U.S.
VNM|VN|704|East and Southeast Asia|107.83|16.17|Vietnam|Socialist Republic of Vietnam
VUT|VU|548|Oceania|167|-16|Vanuatu|Republic of Vanuatu
WLF|WF|876|Oceania|-176.2|-13.3|Wallis and Futuna|Territory of the Wallis and Futuna Islands
WSM|WS|882|Oceania|-172.33|-13.58|Samoa|Independent State of Samoa
XKX|XK||Europe|21.17|42.67|Kosovo|Republic of Kosovo
YEM|YE|887|West Asia and North Africa|48|15|Yemen|Republic of Yemen
ZAF|ZA|710|Sub-Saharan Africa|24|-29|South Africa|Republic of South Africa
ZMB|ZM|894|Sub-Saharan Africa|30|-15|Zambia|Republic of Zambia
ZWE|ZW|716|Sub-Saharan Africa|30|-20|Zimbabwe|Republic of Zimbabwe`;
