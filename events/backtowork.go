package events

// BackToWork picks a job after going broke. It is typed like Job, but the
// game waits for it, so it is a move.
type BackToWork struct {
	Job JobID `json:"job"`
}

func init() { register[BackToWork]() }

// Type implements Event.
func (*BackToWork) Type() Type { return "back_to_work" }

// Words implements Event.
func (e *BackToWork) Words() string { return phrase("job", e.Job) }
