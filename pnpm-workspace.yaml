packages:
  - packages/*
  - tooling
