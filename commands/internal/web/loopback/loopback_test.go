package loopback_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"

	"scrip/commands/internal/web/loopback"
)

// start serves a page whose calls are echoed, and counts them.
func start(t *testing.T) (server *loopback.Server, calls *int) {
	t.Helper()
	calls = new(int)
	files := fstest.MapFS{"index.html": {Data: []byte("the page")}, "play/app.js": {Data: []byte("the script")}}
	server, err := loopback.Listen(0, files, func(request []byte) ([]byte, error) {
		if *calls++; string(request) == "nonsense" {
			return []byte("{}"), errors.New("malformed")
		}
		return request, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx) }()
	t.Cleanup(func() {
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return server, calls
}

func TestThePageAndItsCallsAreServedOnLoopback(t *testing.T) {
	server, _ := start(t)
	if other, _ := start(t); !strings.HasPrefix(server.URL(), "http://127.0.0.1:") || server.URL()[22:] == other.URL()[22:] {
		t.Errorf("the addresses are %s and %s", server.URL(), other.URL())
	}
	for name, want := range map[string]string{"": "text/html", "play/app.js": "javascript"} {
		response, err := http.Get(server.URL() + name)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if h := response.Header; !strings.Contains(h.Get("Content-Type"), want) || !strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%q has the headers %v", name, h)
		}
	}
	response, err := http.Post(server.URL()+"call", "application/json", strings.NewReader(`{"call":"games"}`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if answer, _ := io.ReadAll(response.Body); string(answer) != `{"call":"games"}` {
		t.Errorf("the answer is %s", answer)
	}
}

func TestOnlyThePageIsAnswered(t *testing.T) {
	server, calls := start(t)
	address, _ := url.Parse(server.URL())
	for name, c := range map[string]struct {
		change func(*http.Request)
		want   int
	}{
		"its own origin":        {func(r *http.Request) { r.Header.Set("Origin", "http://"+address.Host) }, http.StatusOK},
		"by the name localhost": {func(r *http.Request) { r.Host = "localhost:" + address.Port() }, http.StatusOK},
		"another origin":        {func(r *http.Request) { r.Header.Set("Origin", "http://example.org") }, http.StatusForbidden},
		"another port's origin": {func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:1") }, http.StatusForbidden},
		"a hidden origin":       {func(r *http.Request) { r.Header.Set("Origin", "null") }, http.StatusForbidden},
		"another host":          {func(r *http.Request) { r.Host = "example.org:" + address.Port() }, http.StatusForbidden},
		"no secret":             {func(r *http.Request) { r.URL.Path = "/call" }, http.StatusNotFound},
		"a wrong secret":        {func(r *http.Request) { r.URL.Path = "/a" + r.URL.Path[1:] }, http.StatusNotFound},
		"by GET":                {func(r *http.Request) { r.Method = http.MethodGet }, http.StatusMethodNotAllowed},
		"a file above the page": {func(r *http.Request) { r.Method, r.URL.Path = http.MethodGet, address.Path+"../loopback.go" }, http.StatusNotFound},
		"said to be too long":   {func(r *http.Request) { r.ContentLength = 1 << 30 }, http.StatusRequestEntityTooLarge},
		"too long":              {func(r *http.Request) { r.Body = io.NopCloser(bytes.NewReader(make([]byte, 17<<20))) }, http.StatusRequestEntityTooLarge},
		"malformed":             {func(r *http.Request) { r.Body = io.NopCloser(strings.NewReader("nonsense")) }, http.StatusBadRequest},
	} {
		request, recorder := httptest.NewRequest(http.MethodPost, server.URL()+"call", strings.NewReader("{}")), httptest.NewRecorder()
		c.change(request)
		*calls = 0
		server.ServeHTTP(recorder, request)
		if reached := c.want == http.StatusOK || c.want == http.StatusBadRequest; recorder.Code != c.want || reached != (*calls == 1) {
			t.Errorf("%s: the status is %d after %d calls, want %d", name, recorder.Code, *calls, c.want)
		}
	}
}
