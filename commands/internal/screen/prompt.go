package screen

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"scrip/events/textfile"
)

// Prompt reads lines: with editing and history at a terminal, plainly from a pipe.
type Prompt struct {
	out *Screen
	// Either editor, keyboard and window are set, or piped is.
	editor   *term.Terminal
	keyboard int
	window   int
	piped    *bufio.Scanner
}

// NewPrompt reads from in, and shows its labels on out.
func NewPrompt(in io.Reader, out *Screen) *Prompt {
	if file, ok := in.(*os.File); ok && isTerminal(file) && out.terminal {
		return &Prompt{out: out, keyboard: int(file.Fd()), window: int(out.stream.(*os.File).Fd()), editor: term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{in, out.stream}, "")}
	}
	return &Prompt{out: out, piped: bufio.NewScanner(textfile.Decoded(in))}
}

// Read shows the label, at a terminal, and reads a line. After the last it
// returns io.EOF.
func (p *Prompt) Read(label string) (string, error) {
	if err := p.out.Flush(); err != nil {
		return "", err
	}
	if p.piped != nil {
		if !p.piped.Scan() {
			return "", cmp.Or(p.piped.Err(), io.EOF)
		}
		return p.piped.Text(), nil
	}
	// The terminal is raw only meanwhile, so that commands print as usual.
	cooked, err := term.MakeRaw(p.keyboard)
	if err != nil {
		return "", err
	}
	// Windows gives the size only for the handle of the output.
	if columns, rows, err := term.GetSize(p.window); err == nil && columns > 0 {
		_ = p.editor.SetSize(columns, rows)
	}
	p.editor.SetPrompt(Escape(label))
	line, err := p.editor.ReadLine()
	if errors.Is(err, io.EOF) {
		p.out.Blank()
	}
	return line, cmp.Or(err, term.Restore(p.keyboard, cooked))
}

// CompleteWith makes Tab finish a word at a terminal. Candidates is given the line before that word.
func (p *Prompt) CompleteWith(candidates func(before string) []string) {
	if p.editor == nil {
		return
	}
	p.editor.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		start := strings.LastIndexByte(line[:at], ' ') + 1
		word, choices := finishWord(line[start:at], candidates(line[:start]))
		if len(choices) > 1 && len(word) <= at-start {
			_, _ = p.editor.Write([]byte(Wrap(Escape(strings.Join(choices, "  ")), Width) + "\n")) // A failure ends the next Read.
		}
		return line[:start] + word + line[at:], start + len(word), true
	}
}

// finishWord extends a word as far as all the candidates that it begins agree, and
// gives those. Flags count only once a dash has been typed.
func finishWord(begun string, candidates []string) (word string, choices []string) {
	for _, candidate := range candidates {
		if strings.HasPrefix(strings.ToLower(candidate), strings.ToLower(begun)) && (begun != "" || !strings.HasPrefix(candidate, "--")) {
			choices = append(choices, Escape(candidate))
		}
	}
	if len(choices) == 0 {
		return begun, nil
	} else if len(choices) == 1 {
		return choices[0] + " ", choices
	}
	word = choices[0]
	for _, choice := range choices {
		for !strings.HasPrefix(choice, word) || !utf8.ValidString(word) {
			word = word[:len(word)-1]
		}
	}
	if len(word) < len(begun) {
		return begun, choices
	}
	return word, choices
}
