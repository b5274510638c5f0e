// Package loopback serves the page, and its calls, to a browser on this machine.
//
// Any web site that the browser visits can send requests to a loopback port. So the path
// holds a secret, a request must name this server as its host, which defeats a site that
// points its own name here, and a call must come from the page's own origin.
package loopback

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
)

// maxRequestBytes bounds a call. The largest hold a mail, with its log and picture.
const maxRequestBytes = 16 << 20

// policy lets the page load its own files and make its calls, and nothing else.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Answerer answers the JSON of a call with JSON. Its error says that the call is malformed.
type Answerer func(request []byte) (answer []byte, malformed error)

// Server is the page on a loopback port.
type Server struct {
	listener net.Listener
	secret   string
	files    fs.FS
	answer   Answerer
}

// Listen opens a port of 127.0.0.1, or for 0 any free one.
func Listen(port int, files fs.FS, answer Answerer) (*Server, error) {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, err
	}
	return &Server{listener, strings.ToLower(rand.Text()), files, answer}, nil
}

// URL is the page's address, with its secret.
func (s *Server) URL() string { return fmt.Sprintf("http://%s/%s/", s.listener.Addr(), s.secret) }

// Serve answers until the context ends, and then lets the calls under way finish.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, MaxHeaderBytes: 64 << 10}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range map[string]string{
		"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer", "Cache-Control": "no-store",
		"Cross-Origin-Resource-Policy": "same-origin", "Cross-Origin-Opener-Policy": "same-origin",
	} {
		w.Header().Set(name, value)
	}
	secret, name, slashed := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	switch origin := r.Header.Values("Origin"); {
	case !s.isNamed(r.Host), len(origin) > 0 && !slices.Equal(origin, []string{"http://" + r.Host}):
		http.Error(w, "This server answers only its own page.", http.StatusForbidden)
	case subtle.ConstantTimeCompare([]byte(secret), []byte(s.secret)) != 1:
		http.Error(w, "Use the whole address that scrip open printed.", http.StatusNotFound)
	case !slashed:
		http.Redirect(w, r, "/"+s.secret+"/", http.StatusFound)
	case name == "call":
		s.call(w, r)
	default:
		s.file(w, r, name)
	}
}

func (s *Server) isNamed(host string) bool {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String())
	if port == "80" && !strings.Contains(host, ":") {
		host += ":80"
	}
	return host == "127.0.0.1:"+port || host == "localhost:"+port
}

func (s *Server) call(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "A call is made by POST.", http.StatusMethodNotAllowed)
		return
	}
	tooLarge := fmt.Sprintf("A call may have at most %d MiB.", maxRequestBytes>>20)
	if r.ContentLength > maxRequestBytes {
		http.Error(w, tooLarge, http.StatusRequestEntityTooLarge)
		return
	}
	request, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		http.Error(w, tooLarge, http.StatusRequestEntityTooLarge)
		return
	} else if err != nil {
		http.Error(w, "The call was cut off.", http.StatusBadRequest)
		return
	}
	answer, malformed := s.answer(request)
	w.Header().Set("Content-Type", "application/json")
	if malformed != nil {
		w.WriteHeader(http.StatusBadRequest)
	}
	_, _ = w.Write(answer) // If the page has gone, there is nobody to tell.
}

func (s *Server) file(w http.ResponseWriter, r *http.Request, name string) {
	if name == "" {
		name = "index.html"
	}
	content, err := fs.ReadFile(s.files, name)
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "A file is fetched by GET.", http.StatusMethodNotAllowed)
	case err != nil:
		http.NotFound(w, r)
	default:
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		_, _ = w.Write(content) // If the page has gone, there is nobody to tell.
	}
}
