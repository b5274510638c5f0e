package events

// Choose gives one of the answers to a question that the game has put, such as
// which slot a company takes.
type Choose struct {
	Question Question `json:"question"`
	Answer   Reply    `json:"answer"`
}

// Question is the word for what is being chosen, and Reply that for one of the choices.
type (
	Question string
	Reply    string
)

func init() { register[Choose]() }

// Type implements Event.
func (*Choose) Type() Type { return "choose" }

// Words implements Event.
func (e *Choose) Words() string { return phrase("choose", e.Question, e.Answer) }
