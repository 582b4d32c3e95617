// Package hooks keeps a route registered with the servers that call it, and has them send again what did not arrive.
package hooks

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
)

var (
	// ErrNotFound is what servers also say of something that the token may not see.
	ErrNotFound = errors.New("404 Not Found: it does not exist, or the token may not manage its hooks")
	// ErrNotModified answers a Query whose ETag still holds.
	ErrNotModified = errors.New("304 Not Modified")
)

// ErrorOf returns the one of those errors that a status stands for, or nil.
func ErrorOf(status int) error {
	switch status {
	case http.StatusNotFound:
		return ErrNotFound
	case http.StatusNotModified:
		return ErrNotModified
	}
	return nil
}

// Target is a repository, or the like, that is to have one hook for the route. It is not safe for concurrent use.
type Target interface {
	fmt.Stringer
	// Key is its sourcespec.HookKey.
	Key() string
	// List returns those of its hooks that have the route's URL.
	List(ctx context.Context, query Query) (Page[Hook], error)
	// Secret is what the hook is to have now.
	Secret() string
	Create(ctx context.Context, secret string) (id int64, err error)
	Update(ctx context.Context, id int64, secret string) error
	Delete(ctx context.Context, id int64) error

	// Attempts reads a hook's log, the newest first.
	Attempts(ctx context.Context, hook int64, query Query) (Page[Attempt], error)
	// Redeliver asks for another attempt, which the log will show.
	Redeliver(ctx context.Context, hook, attempt int64) error
	// MaxRedeliveries is how many to ask for in one check.
	MaxRedeliveries() int
}

// Reviver is a Target whose server disables hooks.
type Reviver interface {
	// Revive enables a hook again. It changes the hook's settings, so Update must follow, also after a failure.
	Revive(ctx context.Context, id int64) error
}

// Query asks for a page of a list. Its zero value is the first.
type Query struct{ Cursor, ETag string }

// Page is part of a list.
type Page[Item any] struct {
	Items []Item
	// Next is the cursor of the next page, or empty after the last.
	Next, ETag string
}

// Hook is a registered hook that has the route's URL.
type Hook struct {
	ID int64
	// AsWanted covers all but the secret, which no server shows.
	AsWanted bool
	// Disabled means that the server has stopped sending, after failures.
	Disabled bool
}

// Attempt is an entry in a hook's log.
type Attempt struct {
	ID int64
	// Key is that of the event, and the same in all attempts at it. It is empty for one that must not be sent again.
	Key string
	At  time.Time
	// Status is 0 if there was no answer.
	Status int
	// IsRepeat is set if the server says that there was an earlier attempt.
	IsRepeat bool
}
