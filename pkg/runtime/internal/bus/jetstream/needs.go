package jetstream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

// need is what one reader has not finished: the messages of some subjects, or without any of all, from a sequence on.
type need struct {
	// id begins with its owner's, if the reader is one of ours.
	id       string
	reader   string
	subjects []string
	from     uint64
}

func (n need) covers(subject string) bool {
	return len(n.subjects) == 0 || slices.ContainsFunc(n.subjects, func(filter string) bool { return matches(filter, subject) })
}

func matches(filter, subject string) bool {
	wanted, tokens := strings.Split(filter, "."), strings.Split(subject, ".")
	for i, token := range tokens {
		if i >= len(wanted) || wanted[i] != token && wanted[i] != "*" {
			return i < len(wanted) && wanted[i] == ">"
		}
	}
	return len(wanted) == len(tokens)
}

// slowest returns the need that reaches furthest back in a subject, or one from end if nobody reads it.
func slowest(needs []need, subject string, end uint64) need {
	result := need{from: end}
	for _, n := range needs {
		if n.from < result.from && n.covers(subject) {
			result = n
		}
	}
	return result
}

// needsOf lists every reader of a stream, or fails. It then returns the stream as it is, with the count of each subject.
func needsOf(ctx context.Context, js jetstream.JetStream, stream jetstream.Stream, expected Expected) ([]need, *jetstream.StreamInfo, error) {
	// Consumers go first, since a reader that moves from one to a position stores that before it deletes the consumer.
	needs, err := consumersOf(ctx, stream)
	if err != nil {
		return nil, nil, fmt.Errorf("list the consumers: %w", err)
	}
	stored, err := positionsIn(ctx, js, stream.CachedInfo().Config.Name)
	if err != nil {
		return nil, nil, fmt.Errorf("list the positions: %w", err)
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(">"))
	if err == nil {
		err = requireLeader(stream)
	}
	if err != nil {
		return nil, nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(stored)) {
		at, err := stored[key].resolve(ctx, stream)
		if err != nil {
			return nil, nil, err
		}
		needs = append(needs, need{id: strings.TrimPrefix(key, keptSubjects), reader: at.Reader, subjects: at.Subjects, from: at.Next})
	}
	if needs, err = expected.withoutAbandoned(ctx, js, needs, info.TimeStamp); err != nil {
		return nil, nil, err
	}
	awaited, err := expected.needs(ctx, stream, stored)
	return append(needs, awaited...), info, err
}

// ephemeralName is what the library calls a consumer that is given no name.
var ephemeralName = regexp.MustCompile(`^[0-9A-Za-z]{8}$`)

// consumersOf returns the durable consumers, which Argo's Sensors have, and those of the first release.
func consumersOf(ctx context.Context, stream jetstream.Stream) (needs []need, err error) {
	listed, consumers := map[string]bool{}, stream.ListConsumers(ctx)
	for info := range consumers.Info() {
		listed[info.Name] = true
		if info.Config.Durable != "" {
			reader := cmp.Or(info.Config.Description, "the consumer "+info.Name)
			needs = append(needs, need{id: strings.TrimPrefix(info.Name, consumerPrefix), reader: reader, subjects: filtersOf(info), from: resumeAt(info)})
		}
	}
	// The list leaves out a consumer that has no leader.
	names := stream.ConsumerNames(ctx)
	for name := range names.Name() {
		if !listed[name] && !ephemeralName.MatchString(name) {
			err = fmt.Errorf("%s does not answer", name)
		}
	}
	return needs, errors.Join(err, consumers.Err(), names.Err())
}

// positionsIn returns the positions of a stream's readers, by key. One that does not name its stream, or is damaged,
// counts as needing every subject.
func positionsIn(ctx context.Context, js jetstream.JetStream, stream string) (map[string]position, error) {
	bucket, err := leaderStream(ctx, js, keptStream)
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	keys, err := positionKeys(ctx, bucket)
	if err != nil {
		return nil, err
	}
	found := map[string]position{}
	for _, key := range keys {
		message, err := bucket.GetLastMsgForSubject(ctx, key)
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil, errPositionMoved
		} else if err != nil {
			return nil, err
		}
		var at position
		if json.Unmarshal(message.Data, &at) != nil {
			at = position{Next: 1}
		}
		at.Reader = cmp.Or(at.Reader, "the reader with the key "+strings.TrimPrefix(key, keptSubjects)+" in "+KeptBucket)
		// A key that someone has deleted by hand leaves an empty marker.
		if len(message.Data) > 0 && (at.Stream == stream || at.Stream == "" && stream == StreamName) {
			found[key] = at
		}
	}
	return found, nil
}

// Holder is who keeps the most messages of a stream from being purged.
type Holder struct {
	// Name is for people, and empty if there is nobody.
	Name string
	// SetAside means that the messages wait for a person.
	SetAside bool
}

// HolderOf returns who holds the most of a stream. Each subject counts for its slowest reader, as far as that one is behind.
func HolderOf(ctx context.Context, js jetstream.JetStream, name string, expected Expected) (Holder, error) {
	stream, err := js.Stream(ctx, name)
	if err != nil {
		return Holder{}, err
	}
	switch config := stream.CachedInfo().Config; {
	case strings.HasPrefix(name, AsidePrefix):
		return Holder{Name: strings.TrimPrefix(config.Description, asideDescription), SetAside: true}, nil
	case !HoldsEvents(name, config.Metadata):
		return Holder{}, nil
	}
	needs, info, err := needsOf(ctx, js, stream, expected)
	if err != nil {
		return Holder{}, err
	}
	end, held := info.State.LastSeq+1, map[string]uint64{}
	for subject, count := range info.State.Subjects {
		n := slowest(needs, subject, end)
		held[n.reader] += min(count, end-n.from)
	}
	var holder Holder
	for _, reader := range slices.Sorted(maps.Keys(held)) {
		if held[reader] > held[holder.Name] {
			holder.Name = reader
		}
	}
	return holder, nil
}
