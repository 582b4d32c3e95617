package jetstream

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func (c *client) Forget(ctx context.Context, owner bus.Owner, except []bus.Subscription) error {
	ctx, cancel := context.WithTimeout(ctx, c.timing.Grace)
	defer cancel()
	session, err := c.session(ctx)
	if err == nil {
		err = errors.Join(ignoreNotFound(forgetConsumers(ctx, session.js, owner, except)), ignoreNotFound(forgetKeys(ctx, session.js, owner, except)))
	}
	if err != nil {
		return errors.New("remove state from the bus: " + explain(err))
	}
	return nil
}

func forgetConsumers(ctx context.Context, js jetstream.JetStream, owner bus.Owner, except []bus.Subscription) error {
	stream, err := js.Stream(ctx, StreamName)
	if err != nil {
		return err
	}
	var obsolete []string
	names := stream.ConsumerNames(ctx)
	for name := range names.Name() {
		uses := func(s bus.Subscription) bool { return slices.Contains(consumerNames(&s), name) }
		if strings.HasPrefix(name, consumerPrefix+owner.ID()) && !slices.ContainsFunc(except, uses) {
			obsolete = append(obsolete, name)
		}
	}
	return errors.Join(names.Err(), deleteConsumers(ctx, stream, obsolete))
}

func forgetKeys(ctx context.Context, js jetstream.JetStream, owner bus.Owner, except []bus.Subscription) error {
	bucket, err := js.Stream(ctx, keptStream)
	if err != nil {
		return err
	}
	info, err := bucket.Info(ctx, jetstream.WithSubjectFilter(keptSubjects+">"))
	if err != nil {
		return err
	}
	used := map[string]bool{}
	for _, s := range except {
		used[s.ID()] = true
	}
	return purgeKeys(ctx, bucket, info, func(subject string) bool {
		id, _, _ := strings.Cut(strings.TrimPrefix(subject, keptSubjects), ".")
		return !strings.HasPrefix(id, owner.ID()) || used[id]
	})
}
