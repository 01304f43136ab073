"""What a user would write instead of `baserate calc classifier`: read, fit and score."""

import sys

import pandas as pd
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.preprocessing import OrdinalEncoder

path = sys.argv[1]
frame = pd.read_excel(path) if path.endswith(".xlsx") else pd.read_csv(path)
classes = frame.pop("class")
numeric = frame.select_dtypes("number")
categorical = frame.drop(columns=numeric.columns)
parts = []
if not categorical.empty:
    parts.append((CategoricalNB(), OrdinalEncoder().fit_transform(categorical)))
if not numeric.empty:
    parts.append((GaussianNB(), numeric))
scores = sum(
    model.fit(columns, classes).predict_joint_log_proba(columns) for model, columns in parts
)
priors = classes.value_counts(normalize=True).sort_index()
scores -= (len(parts) - 1) * priors.apply("log").to_numpy()
print((priors.index[scores.argmax(axis=1)] == classes).sum())
