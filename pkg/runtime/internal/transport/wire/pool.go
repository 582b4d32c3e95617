package wire

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	// longestIdle is how long an idle connection is kept: less than common servers and load balancers allow.
	longestIdle = 50 * time.Second
	// surplusIdle is how long a connection above the limits is kept idle. Closing it at once would
	// make a busy subscriber pay for a new one with every burst.
	surplusIdle = time.Second
)

// pool keeps idle connections, the most recently used last.
type pool struct {
	maxIdle, maxIdlePerHost int

	mu   sync.Mutex
	idle map[server][]*connection
}

func newPool(maxIdle, maxIdlePerHost int) *pool {
	return &pool{maxIdle: maxIdle, maxIdlePerHost: maxIdlePerHost, idle: map[server][]*connection{}}
}

func (p *pool) take(to server) *connection {
	p.mu.Lock()
	defer p.mu.Unlock()
	idle := p.idle[to]
	if len(idle) == 0 {
		return nil
	}
	conn := idle[len(idle)-1]
	p.idle[to] = slices.Delete(idle, len(idle)-1, len(idle))
	return conn
}

func (p *pool) put(to server, conn *connection) {
	conn.idleSince = time.Now()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle[to] = append(p.idle[to], conn)
}

func (p *pool) reapUntil(ctx context.Context) {
	for sleep.For(ctx, surplusIdle) {
		p.reap(time.Now())
	}
	p.reap(time.Now().Add(longestIdle))
}

func (p *pool) reap(now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	kept := 0
	for to, idle := range p.idle {
		room := min(p.maxIdlePerHost, p.maxIdle-kept)
		closed := 0
		for _, conn := range idle {
			idleFor := now.Sub(conn.idleSince)
			if idleFor < surplusIdle || idleFor < longestIdle && len(idle)-closed <= room {
				break
			}
			conn.abort()
			closed++
		}
		kept += len(idle) - closed
		if closed == len(idle) {
			delete(p.idle, to)
		} else {
			p.idle[to] = slices.Delete(idle, 0, closed)
		}
	}
}
