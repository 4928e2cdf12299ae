# What the notebooks need. See docs/tasks.md.
name: muster-notebooks
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - ipykernel
  - matplotlib-base
  - nbconvert
  - pandas
  - pyarrow
