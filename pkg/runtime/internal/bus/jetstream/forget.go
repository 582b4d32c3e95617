package jetstream

import (
	"context"
	"errors"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func (c *client) Forget(ctx context.Context, owner bus.Owner, except []bus.Subscription) error {
	ctx, cancel := context.WithTimeout(ctx, c.timing.Grace)
	defer cancel()
	session, err := c.session(ctx)
	if err == nil {
		used := map[string]bool{}
		for _, s := range except {
			used[s.WholeID()] = true
		}
		isObsolete := func(name string) bool {
			id, _ := bus.WholeIDIn(name)
			return strings.HasPrefix(id, owner.ID()) && !used[id]
		}
		err = errors.Join(ignoreNotFound(forgetConsumers(ctx, session.js, isObsolete)), ignoreNotFound(forgetKeys(ctx, session.js, isObsolete)))
	}
	if err != nil {
		return errors.New("remove state from the bus: " + explain(err))
	}
	return nil
}

func forgetConsumers(ctx context.Context, js jetstream.JetStream, isObsolete func(name string) bool) error {
	stream, err := js.Stream(ctx, StreamName)
	if err != nil {
		return err
	}
	var obsolete []string
	names := stream.ConsumerNames(ctx)
	for name := range names.Name() {
		if id, isOurs := strings.CutPrefix(name, consumerPrefix); isOurs && isObsolete(id) {
			obsolete = append(obsolete, name)
		}
	}
	return errors.Join(names.Err(), deleteConsumers(ctx, stream, obsolete))
}

func forgetKeys(ctx context.Context, js jetstream.JetStream, isObsolete func(name string) bool) error {
	bucket, err := js.Stream(ctx, keptStream)
	if err != nil {
		return err
	}
	info, err := bucket.Info(ctx, jetstream.WithSubjectFilter(keptSubjects+">"))
	if err != nil {
		return err
	}
	return purgeKeys(ctx, bucket, info, func(subject string) bool { return !isObsolete(strings.TrimPrefix(subject, keptSubjects)) })
}
