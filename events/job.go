package events

// Job picks a first job, or changes jobs. A worker may do so out of turn.
type Job struct {
	Job JobID `json:"job"`
}

func init() { register[Job]() }

// Type implements Event.
func (*Job) Type() Type { return "job" }

// Words implements Event.
func (e *Job) Words() string { return phrase("job", e.Job) }

func (*Job) aside() {}
