//go:build js

// Command wasm is the session for the page that needs no install. It runs in a worker
// (assets/phone/worker.js), to which it gives the global object "scrip". It keeps its files
// in memory, and the worker saves what a call has changed before it passes the answer on.
package main

import (
	"runtime/debug"
	"syscall/js"
	"time"

	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/saves"
)

// engine is the desk, with what the call under way has changed.
type engine struct {
	desk       *calls.Desk
	changed    map[string][]byte
	signatures signatures
}

func main() {
	// Garbage is collected on the one thread that also answers, and a game keeps only a few megabytes.
	debug.SetGCPercent(500)
	e := &engine{signatures: signatures{known: map[signed]bool{}}}
	events.VerifyWith(e.signatures.assume)
	js.Global().Set("scrip", map[string]any{"load": js.FuncOf(e.load), "answer": js.FuncOf(e.answer), "checked": js.FuncOf(e.checked)})
	select {}
}

// load starts afresh. Its arguments are the page's address, the files' names and their contents.
func (e *engine) load(_ js.Value, args []js.Value) any {
	store := new(saves.Memory)
	for i := range args[1].Length() {
		content := make([]byte, args[2].Index(i).Length())
		js.CopyBytesToGo(content, args[2].Index(i))
		_ = store.Write(args[1].Index(i).String(), content, saves.Private) // Memory cannot fail.
	}
	store.Changed = func(name string, content []byte) { e.changed[name] = content }
	e.desk = calls.NewPhone(store, time.Now, args[0].String())
	return nil
}

// answer answers the JSON of a call. It also gives the files that changed, with null for one
// that is gone, and the signatures that were taken for good. Until checked has confirmed
// those, neither the answer nor the files may be used.
func (e *engine) answer(_ js.Value, args []js.Value) any {
	e.changed = map[string][]byte{}
	answer, _ := e.desk.Answer([]byte(args[0].String())) // The answer says what is wrong.
	var changed, assumed []any
	for name, content := range e.changed {
		changed = append(changed, []any{name, bytesOf(content)})
	}
	for _, s := range e.signatures.assumed {
		assumed = append(assumed, bytesOf([]byte(s)))
	}
	return map[string]any{"answer": bytesOf(answer), "changed": changed, "assumed": assumed}
}

// checked takes the browser's verdict on each assumed signature, and reports whether all are good.
func (e *engine) checked(_ js.Value, args []js.Value) any {
	return e.signatures.confirm(func(i int) bool { return args[0].Index(i).Truthy() })
}

func bytesOf(content []byte) js.Value {
	if content == nil {
		return js.Null()
	}
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}
