package tables

import (
	"fmt"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/variants"
)

// Rules shows the house rules, the changed components and what is in doubt.
func Rules(out *screen.Screen, header *events.Header, setup *variants.Setup) {
	t := screen.NewTable(screen.Left("Rule"), screen.Left("Value"), screen.Left("Meaning"))
	for _, rule := range setup.Rules {
		value := rule.Text()
		if rule.Changed() {
			value += "*"
		}
		about := rule.About
		if rule.Ruling {
			about = "(Ruling) " + about
		}
		t.Row(rule.Key, value, about)
	}
	heading := fmt.Sprintf("%s, rules revision %d", setup.Title.Label, setup.Revision)
	if header.Variant != "" {
		heading += ", variant " + header.Variant
	}
	out.Heading("%s (* is not the default)", heading)
	out.Section(t)
	if changes := setup.Changes(); len(changes) > 0 {
		t := screen.NewTable(screen.Left("Also changed"), screen.Left("To"))
		for _, change := range changes {
			t.Row(change.Key, change.Value)
		}
		out.Section(t)
	}
	if differences := setup.Differences(); len(differences) > 0 {
		showList(out, fmt.Sprintf("How this differs from revision %d, which a new game has", setup.Title.Revision), differences)
	}
	showDoubts(out, setup.Doubts())
}

// showDoubts writes the figures as TOML, so that they can be copied as they stand.
func showDoubts(out *screen.Screen, doubts variants.Doubts) {
	if len(doubts.Figures) > 0 {
		out.Blank()
		out.Heading("Figures that could not be checked against a printed copy")
		out.Paragraph("To correct one, put its line at the top of a file for new --variant FILE.")
	}
	for i, f := range doubts.Figures {
		if i == 0 || f.Standing != doubts.Figures[i-1].Standing {
			out.Blank()
			out.Line("# %s", words.Capitalised(string(f.Standing)))
		}
		out.Line("%s", strings.TrimSuffix(f.Line+"  # "+f.About, "  # "))
	}
	if len(doubts.Rulings) > 0 {
		showList(out, "Rulings that have no switch", doubts.Rulings)
	}
}

func showList(out *screen.Screen, heading string, sentences []string) {
	out.Blank()
	out.Heading("%s", heading)
	out.Blank()
	for _, sentence := range sentences {
		out.Printf("- %s\n", strings.ReplaceAll(screen.Wrap(sentence, screen.Width-2), "\n", "\n  "))
	}
}
