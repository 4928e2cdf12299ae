package model

// Format is the version of the model file that Write writes, and the newest that Read reads.
const Format = formatVersion
