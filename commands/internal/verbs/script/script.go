package script

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events/prose"
	"scrip/events/textfile"
	"scrip/projection"
	"scrip/projection/view"
)

const (
	maxScript      = 32 << 20
	maxScriptLine  = 1 << 20
	maxScriptLines = 1_000_000
)

var scriptVerb = &verbs.Verb{Usage: words.Usage{
	Name: "script", Group: words.Scripting, Syntax: "FILE|-",
	Summary: "play a file of moves, all or nothing",
	About: `Each line is a move, typed as you would after "scrip", or one of these:

  # a comment
  Ann: buy alcoa 3                 names the mover
  expect players.Ann.cash 1200     holds a value of status --json
  expect Ann.worth >= $5,000       also = != < <= >
  expect refused [CODE] MOVE       the rules must refuse MOVE
  new --players Ann,Bob --seed 7   first line only: starts the game
  variant ... end                  lines of TOML for that new line, before it
  prices                           or any other view of the position
  clock 2030-01-31T18:00:00Z       the time of the lines that follow

If any line fails, the log is left as it was.`,
	Examples: []string{"script opening.scrip", "script --dry-run what-if.scrip"},
	Flags: []words.Flag{
		{Name: "dry-run", Kind: words.Switch, Aliases: []string{"n"}, About: "show what would happen, and write nothing"},
		{Name: "quiet", Kind: words.Switch, Aliases: []string{"q"}, About: "do not tell each move"},
	},
}, Run: runScript}

// readScript gives the lines of a file, or of standard input for "-".
func readScript(c *verbs.Call, path string) ([]string, error) {
	in := c.In
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, words.Errorf("The script cannot be read: %v.", err)
		}
		defer file.Close()
		in = file
	} else if c.Out.AtPrompt {
		return nil, words.Errorf("At the prompt, script needs a file.")
	}
	data, err := textfile.ReadAll(in, maxScript)
	switch {
	case errors.Is(err, textfile.ErrTooLarge):
		return nil, words.Errorf("The script is larger than the limit of %d MiB.", maxScript>>20)
	case err != nil:
		return nil, words.Errorf("The script cannot be read: %v.", err)
	case bytes.IndexByte(data, 0) >= 0:
		return nil, words.Errorf("The script is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.")
	}
	return scriptLines(string(textfile.WithLineFeeds(data)))
}

func scriptLines(text string) ([]string, error) {
	if strings.Count(text, "\n") > maxScriptLines {
		return nil, words.Errorf("The script is longer than the limit of %s.", prose.Count(maxScriptLines, "line"))
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if len(line) > maxScriptLine {
			return nil, words.Errorf("Line %d of the script is longer than the limit of %d MiB.", i+1, maxScriptLine>>20)
		} else if !utf8.ValidString(line) {
			return nil, words.Errorf("Line %d of the script is in an old encoding, such as Windows-1252. Save it as UTF-8.", i+1)
		}
	}
	return lines, nil
}

func runScript(c *verbs.Call) error {
	if err := c.Counted(c.Args, 1, 1); err != nil {
		return err
	}
	lines, err := readScript(c, c.Args[0])
	if err != nil {
		return err
	}
	// What the moves did is shown only once they have all been saved.
	var transcript bytes.Buffer
	s := &scriptRun{Call: c, file: c.Args[0], lines: lines, transcript: screen.New(&transcript), commands: c.Verbs.Names()}
	if s.file == "-" {
		s.file = "The script"
	} else {
		s.folder = filepath.Dir(s.file)
	}
	if err := s.playAndSave(); err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(struct {
			Moves   int         `json:"moves"`
			Expects int         `json:"expects"`
			Saved   bool        `json:"saved"`
			State   view.Status `json:"state"`
		}{s.moves, s.expects, !c.Bool("dry-run"), s.game.Status()})
	}
	if _ = s.transcript.Flush(); transcript.Len() > 0 {
		c.Out.Printf("%s\n\n", bytes.Trim(transcript.Bytes(), "\n"))
	}
	fate := "Saved."
	if c.Bool("dry-run") {
		fate = "Dry run: nothing was written."
	} else if s.created {
		fate = "Saved in " + c.NewPath() + "."
	}
	c.Out.Paragraph("%s played, %s met. %s", prose.Count(s.moves, "move"), prose.Count(s.expects, "expectation"), fate)
	if s.created {
		c.PointTo(c.NewPath())
	}
	c.ShowNext(s.game)
	return nil
}

// playAndSave runs the script on the log or, if it starts with new, on the game
// that it describes.
func (s *scriptRun) playAndSave() (err error) {
	s.now = s.Now()
	fresh, err := s.opening()
	if err != nil {
		return err
	}
	play := func(game *projection.Log, _ time.Time) error { return s.play(game) }
	switch dry := s.Bool("dry-run"); {
	case fresh != nil && dry:
		return s.play(fresh)
	case dry:
		game, err := s.Open()
		if err != nil {
			return err
		}
		return s.play(game)
	case fresh != nil && !exists(s.NewPath()):
		if err := s.play(fresh); err != nil {
			return err
		}
		s.created = true
		return s.Create(s.NewPath(), fresh)
	case fresh != nil:
		play = func(game *projection.Log, _ time.Time) error { return s.playIfUnplayed(game, fresh) }
	}
	log, err := s.Game()
	if err == nil {
		_, err = log.Update(play)
	}
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
