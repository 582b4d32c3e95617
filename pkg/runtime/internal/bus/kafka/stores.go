package kafka

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"golang.org/x/sync/errgroup"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

// parallelStores bounds the stores that a pass works on at a time.
const parallelStores = 8

// errNoTopic is a store that does not exist, and is not to be made.
var errNoTopic = errors.New("the store has no topic")

// ownerStores is what the passes over an owner's stores remember, to spare the brokers requests.
type ownerStores struct {
	// found has the channels whose topics existed at the time listed, or have been seen since.
	found   map[string]bool
	listed  time.Time
	keepers map[string]*storeKeeper
}

// storeKeeper carries out the plans for one store.
type storeKeeper struct {
	store

	// plan and policy are those of the current pass, and state what the last one found.
	plan   bus.StorePlan
	policy bus.RemovalPolicy
	state  bus.StoreState
	// restsAt is, while only new records or time can make work, the end of each partition.
	restsAt []int64

	// id is the topic's. These are the last times that it was checked, that its ledger was written, and that it was purged by age.
	id                     [16]byte
	checked, written, aged time.Time
	isDeleted              bool
	// waitingFor names what the keeper has been waiting out since waitingSince.
	waitingFor   string
	waitingSince time.Time
}

func (c *client) KeepStores(ctx context.Context, owner bus.Owner, plans []bus.StorePlan, policy bus.RemovalPolicy) (map[string]bus.StoreState, error) {
	c.keeping.Lock()
	defer c.keeping.Unlock()
	if fault := c.fault.Load(); fault != nil {
		return nil, *fault
	}
	stores := cmp.Or(c.stores[owner], &ownerStores{})
	c.stores[owner] = stores
	// A listing has every topic of the cluster.
	if time.Since(stores.listed) > c.timing.Grace {
		channels, err := c.listStores(ctx, owner)
		if err != nil {
			return nil, errors.New("list the channels' topics: " + bus.Cause(err))
		}
		stores.found, stores.listed = map[string]bool{}, time.Now()
		for _, channel := range channels {
			stores.found[channel] = true
		}
	}

	keepers, states := map[string]*storeKeeper{}, map[string]bus.StoreState{}
	var mu sync.Mutex
	var passes errgroup.Group
	passes.SetLimit(parallelStores)
	policy = oneAtATime(policy)
	for _, plan := range plans {
		k := stores.keepers[plan.Channel]
		if k == nil {
			k = &storeKeeper{store: c.store(plan.Store)}
		}
		keepers[plan.Channel] = k
		passes.Go(func() error {
			exists := k.pass(ctx, plan, policy)
			mu.Lock()
			defer mu.Unlock()
			if stores.found[plan.Channel] = exists && k.id != [16]byte{} && !k.isDeleted; exists {
				states[plan.Channel] = k.state
			}
			return nil
		})
	}
	_ = passes.Wait() // A failure is in its store's state.
	stores.keepers = keepers
	maps.DeleteFunc(stores.found, func(_ string, exists bool) bool { return !exists })
	for channel := range stores.found {
		if keepers[channel] == nil {
			states[channel] = bus.StoreState{}
		}
	}
	return states, ctx.Err()
}

// oneAtATime returns a policy whose functions may be called from several goroutines.
func oneAtATime(policy bus.RemovalPolicy) bus.RemovalPolicy {
	var mu sync.Mutex
	return bus.RemovalPolicy{
		KnowsReaders: policy.KnowsReaders,
		MayDelete: func(ctx context.Context) error {
			mu.Lock()
			defer mu.Unlock()
			return policy.MayDelete(ctx)
		},
		HasAside: func(reader bus.Subscription) bool {
			mu.Lock()
			defer mu.Unlock()
			return policy.HasAside != nil && policy.HasAside(reader)
		},
	}
}

// pass carries out a plan, and reports whether the store exists or should.
func (k *storeKeeper) pass(ctx context.Context, plan bus.StorePlan, policy bus.RemovalPolicy) bool {
	ctx, cancel := context.WithTimeout(ctx, k.client.timing.Publish)
	defer cancel()
	isSame := !plan.Closed && plan.MaxBytes == k.plan.MaxBytes && policy.KnowsReaders == k.policy.KnowsReaders
	k.plan, k.policy = plan, policy
	if isSame && k.isAtRest(ctx) {
		return true
	}
	k.restsAt, k.state.Fault = nil, ""
	err := k.keep(ctx)
	if errors.Is(err, errNoTopic) {
		k.state = bus.StoreState{}
		return false
	} else if err != nil {
		k.state.Fault = k.explain(err)
	}
	return true
}

// isAtRest reports, with one request, that an open store needs nothing.
func (k *storeKeeper) isAtRest(ctx context.Context) bool {
	if k.restsAt == nil || time.Since(k.checked) > k.client.timing.Grace || k.isAgeDue() {
		return false
	}
	ends, err := k.bounds(ctx, len(k.restsAt), kafkaclient.Latest)
	return err == nil && slices.Equal(ends, k.restsAt)
}

func (k *storeKeeper) keep(ctx context.Context) error {
	described, err := k.find(ctx)
	if err != nil {
		return err
	}
	if k.plan.Discard {
		k.state = bus.StoreState{}
		return k.remove(ctx)
	}
	var unfit error
	if time.Since(k.checked) > k.client.timing.Grace {
		if unfit = k.check(ctx, described); unfit == nil {
			k.checked = time.Now()
		}
	}
	l, err := k.readLedger(ctx)
	if err != nil {
		return cmp.Or(unfit, err)
	}
	if l.topic != topicID(k.id) {
		l = ledger{}
	}
	k.state.Open = l.isOpen()
	// A store that is open stays so, since refusing events would not save those that it has.
	if unfit != nil && !l.isOpen() && !k.plan.Closed {
		return unfit
	}
	topic, err := k.extentOf(ctx, k.id, len(described.Partitions), kafkaclient.ReadUncommitted)
	switch {
	case err != nil:
	case k.plan.Closed:
		err = k.retire(ctx, l, topic)
	default:
		err = k.keepOpen(ctx, l, described, topic)
	}
	if errors.Is(err, errNoTopic) {
		return err
	}
	return cmp.Or(unfit, err)
}

// find returns the store's topic, and makes it if the plan is for an open one.
func (k *storeKeeper) find(ctx context.Context) (kafkaclient.Topic, error) {
	topic, err := kafkaclient.Describe(ctx, k.client.requests, k.name)
	if err == nil && k.isDeleted && topic.ID == k.id && k.plan.Closed {
		return topic, errNoTopic // This broker has not heard of the deletion yet.
	}
	isMissing := errors.Is(err, kerr.UnknownTopicOrPartition)
	switch {
	case isMissing && !k.plan.Closed:
		k.state = bus.StoreState{}
		topic, err = k.create(ctx)
	case k.plan.Discard && isUnused(err), isMissing && k.isDeleted:
		// A topic that the user may not see is listed again when it may.
		return topic, errNoTopic
	case isMissing:
		// One broker's word is too little to give up events on, while the ledger knows of them.
		if l, err := k.readLedger(ctx); err != nil {
			return topic, err
		} else if l.topic == "" || k.hasWaited("a missing topic") {
			return topic, errNoTopic
		}
	}
	if err == nil && topic.ID != k.id {
		*k = storeKeeper{store: k.store, plan: k.plan, policy: k.policy, id: topic.ID}
	}
	return topic, err
}

// keepOpen measures the store, purges it, and tells the pods.
func (k *storeKeeper) keepOpen(ctx context.Context, l ledger, described kafkaclient.Topic, topic extent) error {
	before := l.clone()
	l.topic, l.closing = topicID(k.id), ""
	failure := k.measure(ctx, &l, described, topic)
	if failure == nil && k.policy.KnowsReaders {
		failure = k.purge(ctx, &l, topic)
	}
	if !reflect.DeepEqual(l, before) || time.Since(k.written) > recommitInterval {
		if err := k.writeLedger(ctx, k.id, &l); err != nil {
			return err
		}
		k.written = time.Now()
	}
	// It is full when it has no room for two more events of the usual size.
	bytes, records := l.held()
	k.state = bus.StoreState{Open: true, Full: records > 0 && bytes+2*(bytes/records) > k.plan.MaxBytes}
	if failure == nil && !k.isShort(bytes) {
		for _, partition := range l.partitions {
			k.restsAt = append(k.restsAt, partition.end())
		}
	}
	return failure
}

// retire closes a store, and deletes it once its readers have finished. That takes a later pass, when no pod still takes it for open.
func (k *storeKeeper) retire(ctx context.Context, l ledger, topic extent) error {
	if l.isOpen() {
		l.closing = rand.Text()
		if err := k.writeLedger(ctx, k.id, &l); err != nil {
			return err
		}
	}
	k.state = bus.StoreState{}
	if !k.hasWaited("the closing " + l.closing) {
		return nil
	}
	// The extent was taken before the wait was found to be over.
	topic, err := k.extentOf(ctx, k.id, len(topic.ends), kafkaclient.ReadUncommitted)
	if err != nil {
		return err
	}
	needed, err := k.firstNeeded(ctx, topic)
	if err != nil || !slices.Equal(needed, topic.ends) || slices.ContainsFunc(k.plan.Readers, k.policy.HasAside) {
		return err
	}
	return k.remove(ctx)
}

// hasWaited reports whether a ledger's lifetime has passed since it was first called for that reason.
func (k *storeKeeper) hasWaited(reason string) bool {
	if k.waitingFor != reason {
		k.waitingFor, k.waitingSince = reason, time.Now()
	}
	return time.Since(k.waitingSince) > k.client.ledgerLifetime()
}

// remove deletes the topic, and then returns errNoTopic.
func (k *storeKeeper) remove(ctx context.Context) error {
	if err := k.policy.MayDelete(ctx); err != nil {
		return err
	}
	if err := k.delete(ctx); err != nil {
		return err
	}
	k.isDeleted = true
	return errNoTopic
}
