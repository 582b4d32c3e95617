// Package smtp is a mail server that keeps what it receives.
package smtp

import (
	"crypto/rand"
	"crypto/tls"
	"io"
	"net"
	"slices"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// Options says what a server offers.
type Options struct {
	// Username, if set, makes a login necessary. It is offered without TLS too.
	Username, Password string
	// StartTLS offers that extension.
	StartTLS *tls.Config
}

// Message is one that was accepted.
type Message struct {
	From, Data string
	To         []string
	Encrypted  bool
}

// Code is an enhanced status code.
type Code = smtp.EnhancedCode

// Server serves until its test ends.
type Server struct {
	options Options

	mu       sync.Mutex
	messages []Message
	refused  map[string]smtp.EnhancedCode
	logins   int
}

// Serve starts a server.
func Serve(t testing.TB, listener net.Listener, options Options) *Server {
	s := &Server{options: options}
	server := smtp.NewServer(smtp.BackendFunc(func(conn *smtp.Conn) (smtp.Session, error) { return &session{server: s, conn: conn}, nil }))
	server.TLSConfig, server.AllowInsecureAuth = options.StartTLS, true
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _, _ = server.Close(), listener.Close() })
	return s
}

// Messages returns them in the order of their arrival.
func (s *Server) Messages() []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.messages)
}

// Logins counts the passwords received, right or wrong.
func (s *Server) Logins() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.logins
}

// Refuse replaces the recipients that are refused, each with an enhanced status code such as 4.2.1.
func (s *Server) Refuse(recipients map[string]Code) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refused = recipients
}

type session struct {
	server   *Server
	conn     *smtp.Conn
	loggedIn bool
	message  Message
}

func (s *session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, username, password string) error {
		s.server.mu.Lock()
		defer s.server.mu.Unlock()
		s.server.logins++
		if s.loggedIn = username == s.server.options.Username && password == s.server.options.Password; !s.loggedIn {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *session) Mail(from string, _ *smtp.MailOptions) error {
	if s.server.options.Username != "" && !s.loggedIn {
		return smtp.ErrAuthRequired
	}
	s.message.From = from
	_, s.message.Encrypted = s.conn.TLSConnectionState()
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	if code, refused := s.server.refused[to]; refused {
		return &smtp.SMTPError{Code: code[0]*100 + 50, EnhancedCode: code, Message: to + " is refused, reference " + rand.Text()}
	}
	s.message.To = append(s.message.To, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	s.message.Data = string(data)
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.server.messages = append(s.server.messages, s.message)
	return nil
}

func (s *session) Reset() { s.message = Message{} }

func (s *session) Logout() error { return nil }
