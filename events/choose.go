package events

// Choose gives one of the answers to a question that the game has put, such as
// which slot a company takes.
type Choose struct {
	Question Question `json:"question"`
	Answer   Reply    `json:"answer"`
}

type (
	// Question is the word for what is being chosen.
	Question string
	// Reply is the word for one of the choices.
	Reply string
)

func init() { register[Choose]() }

// Type implements Event.
func (*Choose) Type() Type { return "choose" }

// Words implements Event.
func (e *Choose) Words() string { return phrase("choose", e.Question, e.Answer) }
