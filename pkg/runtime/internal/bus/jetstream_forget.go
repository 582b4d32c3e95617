package bus

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

func (c *jetStreamClient) Forget(ctx context.Context, owner Owner, except []Subscription) error {
	ctx, cancel := context.WithTimeout(ctx, c.timing.grace)
	defer cancel()
	session, err := c.session(ctx)
	if err == nil {
		err = errors.Join(unlessMissing(forgetConsumers(ctx, session.js, owner, except)), unlessMissing(forgetKeys(ctx, session.js, owner, except)))
	}
	if err != nil {
		return errors.New("remove state from the bus: " + explain(err))
	}
	return nil
}

func forgetConsumers(ctx context.Context, js jetstream.JetStream, owner Owner, except []Subscription) error {
	stream, err := js.Stream(ctx, StreamName)
	if err != nil {
		return err
	}
	var obsolete []string
	names := stream.ConsumerNames(ctx)
	for name := range names.Name() {
		uses := func(s Subscription) bool { return slices.Contains(s.consumerNames(), name) }
		if strings.HasPrefix(name, consumerPrefix+owner.id()) && !slices.ContainsFunc(except, uses) {
			obsolete = append(obsolete, name)
		}
	}
	return errors.Join(names.Err(), deleteConsumers(ctx, stream, obsolete))
}

func forgetKeys(ctx context.Context, js jetstream.JetStream, owner Owner, except []Subscription) error {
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
		used[s.id()] = true
	}
	return purgeKeys(ctx, bucket, info, func(subject string) bool {
		id, _, _ := strings.Cut(strings.TrimPrefix(subject, keptSubjects), ".")
		return !strings.HasPrefix(id, owner.id()) || used[id]
	})
}
