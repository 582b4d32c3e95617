package cluster

import "context"

// shared is a value that several controllers use.
type shared struct {
	value any
	users int
	stop  context.CancelFunc
}

// Share returns the process's one value for a key, such as a set of watches or polls. The first user calls start, with a
// context that ends once every user's ctx has. So the value also serves a controller that runs alone, and stops on standby.
func Share[T any](ctx context.Context, c *Cluster, key string, start func(context.Context) T) T {
	c.sharing.Lock()
	defer c.sharing.Unlock()
	s := c.shared[key]
	if s == nil {
		lifetime, stop := context.WithCancel(context.WithoutCancel(ctx))
		s = &shared{value: start(lifetime), stop: stop}
		c.shared[key] = s
	}
	s.users++
	context.AfterFunc(ctx, func() {
		c.sharing.Lock()
		defer c.sharing.Unlock()
		s.users--
		if s.users == 0 {
			s.stop()
			delete(c.shared, key)
		}
	})
	value, _ := s.value.(T)
	return value
}
