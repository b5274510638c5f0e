package events

// Stock is the id of a stock of Stock Market, such as "alcoa".
type Stock string

// JobID is the id of an occupation of Stock Market, such as "doctor".
type JobID string

// Square is the number of a square on the ring of Stock Market, from 0.
type Square int
