package moves

import (
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "choose", Syntax: "[QUESTION] ANSWER",
	Summary:  "answer the question that the game has put",
	About:    `"moves" lists the answers. The word for the question may be left out.`,
	Examples: []string{"choose slot 2", "choose ABC"},
}, parseChoose)

func parseChoose(t *railInput) (events.Event, error) {
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	typed := &events.Choose{Answer: events.Reply(strings.TrimSuffix(t.args[len(t.args)-1], "%"))}
	if len(t.args) == 2 {
		typed.Question = events.Question(strings.ToLower(t.args[0]))
	}
	for _, offered := range legal(t, func(*events.Choose) bool { return true }) {
		if typed.Question == "" {
			typed.Question = offered.Question
		}
		if strings.EqualFold(string(offered.Answer), string(typed.Answer)) {
			typed.Answer = offered.Answer
		}
	}
	return typed, nil
}
