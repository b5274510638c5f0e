package saves

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"scrip/events"
	"scrip/projection"
)

// accepted is this machine's copy of a game, or nil if it has none. sound is a
// copy whose signatures have been checked, or nil.
func (m Machine) accepted(game events.Hash, sound *projection.Log) (*projection.Log, error) {
	kept := m.acceptedPath(game)
	if m.Home == "" || !m.Store.Exists(kept) {
		return nil, nil
	}
	var checked events.Seq
	if sound != nil {
		var all bool
		if checked, all = m.acceptedLines(sound.Lines()); all && sound.ID() == game {
			return sound, nil
		}
	}
	lines, err := m.readLines(kept)
	log, err := fold(lines, err, checked)
	if err == nil && log.ID() != game {
		err = &events.Damage{Kind: events.OtherGame, Line: 1}
	}
	if damage, ok := errors.AsType[*events.Damage](err); ok && damage.Kind != events.Newer {
		return nil, &events.Damage{Kind: damage.Kind, Hint: "repair",
			Reason: fmt.Sprintf("the copy that this machine last accepted, %s, is damaged at line %d", kept, max(damage.Line, 1))}
	}
	return log, inFile(kept, err)
}

// acceptedLines counts the lines with which a log and the accepted copy both
// start, signatures and all, and reports whether that is the whole of both.
func (m Machine) acceptedLines(lines []*events.Line) (same events.Seq, all bool) {
	if m.Home == "" || len(lines) == 0 || lines[0].Sig == nil {
		return 0, false
	}
	file, err := m.Store.Open(m.acceptedPath(lines[0].Hash))
	if err != nil {
		return 0, false
	}
	defer file.Close()
	kept := bufio.NewReaderSize(file, 64<<10)
	var want, got []byte
	for _, line := range lines {
		want = append(line.Append(want[:0]), '\n')
		got = append(got[:0], want...)
		if _, err := io.ReadFull(kept, got); err != nil || !bytes.Equal(got, want) {
			return same, false
		}
		same++
	}
	_, err = kept.Peek(1)
	return same, errors.Is(err, io.EOF)
}

// accept keeps a copy, and follows the game in file. The copy's lock is held.
func (m Machine) accept(file string, log *projection.Log) error {
	if _, all := m.acceptedLines(log.Lines()); !all {
		if err := m.Store.Write(m.acceptedPath(log.ID()), Encode(log.Lines()), Private); err != nil {
			return err
		}
	}
	return m.mark(file, log.ID())
}

// AcceptedAt is the accepted copy of the game that this machine follows in the file
// at path, whatever has become of that file. It is nil if there is no sound one.
func (m Machine) AcceptedAt(path string) *projection.Log {
	game, followed := m.gameAt(m.Store.Resolve(path))
	if !followed {
		return nil
	}
	return m.Known(path, game)
}

// Known is the furthest sound copy that this machine has of a game, in the file at
// path or as its accepted copy, or nil. It is what a turn code is attached to.
func (m Machine) Known(path string, game events.Hash) *projection.Log {
	onDisk, err := m.Read(path)
	if err != nil || onDisk.ID() != game {
		onDisk = nil
	}
	kept, err := m.accepted(game, onDisk)
	if err != nil || kept == nil || onDisk != nil && len(onDisk.Lines()) >= len(kept.Lines()) {
		return onDisk
	}
	return kept
}
