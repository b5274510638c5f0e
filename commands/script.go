package commands

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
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

func init() {
	register(verb{usage: usage{
		name: "script", group: scripting, args: "FILE|-",
		summary: "play a file of moves, all or nothing",
		about: `Each line is a move, typed as you would after "scrip", or one of these:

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
		examples: []string{"script opening.scrip", "script --dry-run what-if.scrip"},
		flags: func() []cli.Flag {
			return []cli.Flag{
				&cli.BoolFlag{Name: "dry-run", Aliases: []string{"n"}, Usage: "show what would happen, and write nothing"},
				&cli.BoolFlag{Name: "quiet", Aliases: []string{"q"}, Usage: "do not tell each move"},
			}
		},
	}, run: runScript})
}

// scriptError is the failure of one line of a script.
type scriptError struct {
	file, text string
	line       int
	err        error
}

func (e *scriptError) Error() string {
	return fmt.Sprintf("%s, line %d: %.120s\n%v", e.file, e.line, strings.TrimSpace(e.text), e.err)
}

func (e *scriptError) Unwrap() error { return e.err }

// readScript gives the lines of a file, or of standard input for "-".
func (c *call) readScript(path string) ([]string, error) {
	in := c.in
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, words.Errorf("The script cannot be read: %v.", err)
		}
		defer file.Close()
		in = file
	} else if c.prompting {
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

func runScript(c *call) error {
	if err := c.counted(c.args, 1, 1); err != nil {
		return err
	}
	lines, err := c.readScript(c.args[0])
	if err != nil {
		return err
	}
	// What the moves did is shown only once they have all been saved.
	var transcript bytes.Buffer
	s := &scriptRun{call: c, file: c.args[0], lines: lines, transcript: screen.New(&transcript)}
	if s.file == "-" {
		s.file = "The script"
	} else {
		s.folder = filepath.Dir(s.file)
	}
	if err := s.playAndSave(); err != nil {
		return err
	}
	if c.json() {
		return c.out.JSON(struct {
			Moves   int         `json:"moves"`
			Expects int         `json:"expects"`
			Saved   bool        `json:"saved"`
			State   view.Status `json:"state"`
		}{s.moves, s.expects, !c.Bool("dry-run"), s.game.Status()})
	}
	if _ = s.transcript.Flush(); transcript.Len() > 0 {
		c.out.Printf("%s\n\n", bytes.Trim(transcript.Bytes(), "\n"))
	}
	fate := "Saved."
	if c.Bool("dry-run") {
		fate = "Dry run: nothing was written."
	} else if s.created {
		fate = "Saved in " + c.newPath() + "."
	}
	c.out.Say("%s played, %s met. %s", prose.Count(s.moves, "move"), prose.Count(s.expects, "expectation"), fate)
	if s.created {
		c.pointTo(c.newPath())
	}
	c.whatNext(s.game)
	return nil
}

// playAndSave runs the script on the log or, if it starts with new, on the game
// that it describes.
func (s *scriptRun) playAndSave() (err error) {
	if s.now, err = now(); err != nil {
		return err
	}
	fresh, err := s.opening()
	if err != nil {
		return err
	}
	play := func(game *projection.Log, _ time.Time) error { return s.play(game) }
	switch dry := s.Bool("dry-run"); {
	case fresh != nil && dry:
		return s.play(fresh)
	case dry:
		game, err := s.open()
		if err != nil {
			return err
		}
		return s.play(game)
	case fresh != nil && !exists(s.newPath()):
		if err := s.play(fresh); err != nil {
			return err
		}
		s.created = true
		return s.create(s.newPath(), fresh)
	case fresh != nil:
		play = func(game *projection.Log, _ time.Time) error { return s.playIfUnplayed(game, fresh) }
	}
	_, err = s.update(play)
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
