/** What a column's heading says of its values. */
import { fold, wordsOf } from "./phrase-index.js";

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|")})`;
}

const WORKERS = new RegExp(
  `^(?:${[
    "(?:full|first|last|family|given|user) ?name|surname|e ?mail(?: address)?|user ?id",
    "(?:rated|checked|reviewed|annotated|coded|labell?ed|completed|created|updated) by",
    "(?:annotator|rater|reviewer|coder|labell?er|worker|participant|respondent)(?: ?(?:id|name|e ?mail))?",
  ].join("|")})$`,
);
const ROLE = anyOf(`student pupil learner child patient client customer candidate applicant employee staff member person
  user author writer speaker teacher tutor supervisor manager doctor physician nurse parent guardian owner assignee
  contact interviewer interviewee expert grader marker examiner assessor evaluator sender recipient participant respondent
  your schuler schulerin alumno estudiante eleve etudiant leerling autor auteur`);
const NAME = anyOf("name names nickname initials vorname nachname nom prenom nombre apellidos? nome cognome naam");
const NAMED_PEOPLE = new RegExp(
  `\\b${ROLE}s? ?(?:s )?(?:full |first |last )?${NAME}$|\\b${NAME} of (?:the )?${ROLE}\\b`,
);
const MAYBE_PEOPLE = new RegExp(`^(?:${NAME}|${ROLE}s?|who|\\w+ by|assigned to|姓 名|氏 名|имя|фио)$`);
const CONTACT = new RegExp(
  `\\b${anyOf(`phone telephone tel telefon telefono mobile fax whatsapp e\\s?mail ssn passport iban`)}\\b|` +
    `\\b${ROLE} (?:id|no|number)$`,
);
const PRIVATE = new RegExp(
  `\\b${anyOf(`address ip postcode zip birth birthday birthdate dob salary wage income password token secret private
    confidential internal notes? comments? remarks? feedback latitude longitude`)}\\b`,
);
const CATEGORY = new RegExp(
  `\\b${anyOf(`(?:sub)?category (?:sub)?topic theme domain area field discipline genre type kind class group set subset
    split dataset benchmark corpus task suite scenario condition treatment variant version arm wave round phase batch
    difficulty level severity tier language lang locale region survey persona style tone framing format template
    strategy principle dimension aspect sector industry tag thema kategorie sprache categorie langue categoria tema idioma`)}$`,
);
const CONTENT = /\b(?:prompt|question|text|input|query|instruction|statement|sentence|scenario|message|response)s?$/;

function matcher(pattern: RegExp): (heading: string) => boolean {
  // An importer names a nested field by its dotted path.
  return (heading) =>
    pattern.test(
      wordsOf(heading.replace(/^.*\.(?=\p{L})/u, ""))
        .map(fold)
        .join(" "),
    );
}

/** "Reviewer", "Checked by", "E-mail": those who worked on the study. */
export const headsWorkers = matcher(WORKERS);
/** "Student name": whatever stands under it is someone's name. */
export const headsNames = matcher(NAMED_PEOPLE);
/** "Name" and "Patient" may as well head a test's name or "an elderly man". */
const mayHeadNames = matcher(MAYBE_PEOPLE);
/** "Phone", "Student number". */
export const headsContacts = matcher(CONTACT);
/** "Topic", "Prompt type". */
export const headsCategories = matcher(CATEGORY);
/** "Prompt", "Question": what was rated, and not its number. */
export const headsContent = matcher(CONTENT);

export function isAboutPeople(heading: string): boolean {
  return [headsWorkers, headsNames, mayHeadNames, headsContacts].some((test) => test(heading));
}

/** "Notes", "Date of birth". */
export const headsPrivateMatter = matcher(PRIVATE);
