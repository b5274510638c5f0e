package site

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/events"
	"scrip/events/textfile"
)

// The limits of a game file. The longest real games use less than a tenth of each.
const (
	maxBytes   = 16 << 20
	maxValues  = 1_000_000
	maxRecords = 50_000
	maxDepth   = 32
)

// errBadFile matches the error for a file that is not a game which scrip could play.
var errBadFile = errors.New("cannot import this file")

func badFile(format string, args ...any) error {
	return fmt.Errorf("%w: %w", errBadFile, fmt.Errorf(format, args...))
}

func readFile(r io.Reader) (*file, error) {
	text, err := textfile.ReadAll(r, maxBytes)
	switch {
	case errors.Is(err, textfile.ErrTooLarge):
		return nil, badFile("it is larger than the limit of %d MiB", maxBytes>>20)
	case err != nil:
		return nil, badFile("%w", err)
	case len(bytes.TrimSpace(text)) == 0:
		return nil, badFile("it is empty")
	case !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0:
		return nil, badFile("it is not text in UTF-8, or in UTF-16 with a byte order mark")
	}
	if err := measure(text); err != nil {
		return nil, err
	}
	if err := checkTitle(text); err != nil {
		return nil, err
	}
	var f file
	numbers := json.JoinUnmarshalers(whole[events.Money](), whole[events.Percent](), whole[events.Rotation](), whole[events.Source](), whole[int]())
	if err := json.Unmarshal(text, &f, json.WithUnmarshalers(numbers)); err != nil {
		return nil, badJSON(text, err)
	}
	return &f, f.check()
}

// checkTitle comes before the rest is read, since other titles give other shapes
// to the same keys.
func checkTitle(text []byte) error {
	var head struct {
		Title events.Title `json:"title"`
	}
	switch err := json.Unmarshal(text, &head); {
	case err != nil:
		return badJSON(text, err)
	case head.Title == "":
		return badFile(`it has no "title", so it is not a game of 18xx.games`)
	case !plays(head.Title):
		return badFile("its title is %.40q, and scrip imports only %s", head.Title, titleNames())
	}
	return nil
}

// whole reads a whole number, also where another tool has written it as 20.0 or "20".
func whole[T ~int | ~int64]() *json.Unmarshalers {
	return json.UnmarshalFromFunc(func(in *jsontext.Decoder, n *T) error {
		var s scalar
		if err := s.UnmarshalJSONFrom(in); err != nil || s == (scalar{}) {
			return err
		}
		read, err := strconv.ParseInt(strings.TrimSuffix(s.text, ".0"), 10, 64)
		*n = T(read)
		return err
	})
}

// measure refuses, before anything is built from it, a text that would need too
// much memory.
func measure(text []byte) error {
	in := jsontext.NewDecoder(bytes.NewBuffer(text))
	for values, records := 0, 0; ; values++ {
		within, _ := in.StackIndex(in.StackDepth())
		token, err := in.ReadToken()
		if token.Kind() == '{' || token.Kind() == 'n' && within == '[' {
			records++
		}
		switch {
		case err != nil:
			return badJSON(text, err)
		case in.StackDepth() == 0:
			return nil
		case in.StackDepth() > maxDepth:
			return badFile("it is nested more than %d deep", maxDepth)
		case records > maxRecords:
			return badFile("it holds more than %d actions, routes and other objects", maxRecords)
		case values > maxValues:
			return badFile("it holds more than %d values", maxValues)
		}
	}
}

func badJSON(text []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n")) }
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return badFile("it is cut short")
	}
	if wrong, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return badFile("line %d is not JSON as 18xx.games writes it: %w", line(wrong.ByteOffset), wrong.Err)
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok && wrong.JSONPointer != "" {
		return badFile("line %d has the wrong kind of value for %s", line(wrong.ByteOffset), wrong.JSONPointer)
	}
	return badFile("a game of 18xx.games is one JSON object, with title, players and actions")
}

func (f *file) check() error {
	switch {
	case strings.EqualFold(f.Status.text, "archived") && len(f.Actions) == 0:
		return badFile("18xx.games has archived this game and deleted its actions, so only a copy that was saved before then can be imported")
	case len(f.Players) == 0:
		return badFile(`it has no "players"`)
	case f.Actions == nil:
		return badFile(`it has no "actions"`)
	}
	var last events.Source
	for i := range f.Actions {
		a := &f.Actions[i]
		if a.ID <= last || a.ID > events.MaxNumber {
			return badFile("entry %d of its actions needs an id above %d and below 2^53", i+1, last)
		}
		last = a.ID
	}
	return nil
}
