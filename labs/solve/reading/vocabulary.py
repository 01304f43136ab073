"""The English that facts and questions are read in, as patterns."""

# Whoever or whatever is picked at random. Such a noun need not be an event.
THINGS = (
    r"(?:people|persons?|population|everyone|(?:individual|student|pupil|patient|customer|adult"
    r"|employee|worker|resident|household|voter|applicant|candidate|item|product|part|component"
    r"|bolt|email|message|day|case|subject|driver|flight|member|respondent)s?|class|output|time)"
)
THOSE = r"(?:cases|time|them|those|total|all)"  # These name no group of their own.
EVERYONE = rf"(?:people|persons|population|everyone|individuals|{THOSE})"
BEING = r"(?:is|are|was|were|be|being|has|have|had|having|gets?|getting|will|does|do|did)"
# Verbs that are often left out the second time: "plays football or tennis".
VERBS = (
    r"(?:(?:play|like|own|take|read|use|drink|speak|test|wear|contain|show|prefer|eat|need|buy)s?"
    r"|stud(?:y|ies)|watch(?:es)?)"
)
DOING = (
    rf"(?:{BEING}|{VERBS}|[a-z]+n't|(?:smoke|fail|come|arrive|walk|drive|work|vote|live|develop"
    r"|suffer|recover)s?|(?:pass|go)(?:es)?|came)"
)
ORIGIN = r"(?:(?:comes? |came )?from|(?:made|produced|supplied) by)"
HAPPENING = r"(?:occurs?|occurred|occurring|happens?|happened|happening)"
# A posterior that names no evidence must not pass for the prior.
_SORT = r"(?:conditional|joint|marginal|total|prior|posterior(?=.* given ))"
CHANCE = rf"(?:(?:{_SORT} )?probability|chances?|prob\.?|likelihood)"
GIVEN = r"(?:given(?: that)?|assuming(?: that)?|knowing(?: that)?|if|when|among)"
COUNTS = {"none": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
COUNT = rf"(?:\d|{'|'.join(COUNTS)})"
# The two results of a test are each other's opposite.
RESULTS = {"-": "+", "negative": "positive", "neg": "pos"}
RATES = {
    "prevalence": "P(disease)",
    "sensitivity": "P(positive | disease)",
    "specificity": "P(not positive | not disease)",
    "false positive rate": "P(positive | not disease)",
    "false negative rate": "P(not positive | disease)",
    "positive predictive value": "P(disease | positive)",
    "ppv": "P(disease | positive)",
    "negative predictive value": "P(not disease | not positive)",
    "npv": "P(not disease | not positive)",
}
