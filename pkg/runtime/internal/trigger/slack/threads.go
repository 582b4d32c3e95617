package slack

import (
	"context"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

// thread holds the timestamp of its first message, which is "" until there is one. Receiving from it locks the thread.
type thread chan string

func newThread() thread {
	fresh := make(thread, 1)
	fresh <- ""
	return fresh
}

// add posts a reply, or the first message, which the others wait for.
func (t thread) add(ctx context.Context, send func(parent string) (timestamp string, err error)) (err error) {
	select {
	case parent := <-t:
		if parent == "" {
			parent, err = send("")
			t <- parent
			return err
		}
		t <- parent
		_, err = send(parent)
		return err
	case <-ctx.Done():
		return remote.Cause(ctx.Err())
	}
}
