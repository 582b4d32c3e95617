//go:build e2e && stress

package e2e

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/ledger"
)

const faultTime = 4 * time.Minute

// accountedReader is a Subscription or a trigger.
type accountedReader struct {
	ledger.Reader

	// object and trigger are as "millrace events" takes them.
	object, trigger string
	from            *origin
	target          *moodyTarget
}

func (r accountedReader) String() string { return strings.TrimSpace(r.object + " " + r.trigger) }

// randomRun is two webhooks and a durable channel on a default bus, and their readers.
type randomRun struct {
	space

	random            *rand.Rand
	busy, quiet, kept *origin
	readers           []accountedReader
	// witnesses are the targets of Subscriptions without keys or faults. They learn which event has which id.
	witnesses map[*origin]*moodyTarget
}

// A run is repeated with: SEED=N make stress RUN=Random. The seed fixes the faults and the events, but not how they meet.
func TestStressRandomFaultsLoseNoAcknowledgedEvent(t *testing.T) {
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("SEED"), fmt.Sprint(rand.Uint32())), 10, 64)
	require.NoError(t, err, "SEED")
	t.Logf("SEED=%d", seed)
	r := newRandomRun(t, seed)

	ctx, stop := context.WithCancel(t.Context())
	var senders sync.WaitGroup
	t.Cleanup(senders.Wait)
	defer stop()
	for i, load := range []struct {
		from  *origin
		url   string
		keys  int
		pause time.Duration
	}{
		{r.busy, r.hookURL("busy"), 8, 200 * time.Millisecond},
		{r.quiet, r.hookURL("quiet"), 2, time.Second},
		{r.kept, r.address("imc/kept"), 8, 200 * time.Millisecond},
	} {
		for key := range load.keys {
			senders.Go(func() {
				load.from.send(ctx, t, load.url, key, load.pause, rand.New(rand.NewPCG(seed, uint64(1+100*i+key))))
			})
		}
	}
	r.injectFaults()
	r.awaitTraffic()
	stop()
	senders.Wait()

	listings := r.awaitAccounted(false)
	out, code := r.cli("", "", "status")
	assert.Equal(t, 1, code, out)
	r.mend()
	r.awaitAccounted(true)
	r.awaitNoProblem("")

	// Only now is it known which events the ids of a source's failed ones stand for.
	for i, reader := range r.readers {
		record, counts := r.record(reader, listings[i]), map[ledger.Fate]int{}
		assert.Empty(t, reader.Check(reader.from.events(), record, false), "%s, before the retry", reader)
		for _, state := range record.Listed {
			counts[state]++
		}
		t.Logf("%s: %d acknowledged, %d refused; %d failed and %d held before the retry; %d deliveries", reader,
			len(reader.from.events()), reader.from.refused, counts[ledger.Failed], counts[ledger.Held], len(reader.target.deliveries()))
	}
}

func newRandomRun(t *testing.T, seed uint64) *randomRun {
	r := &randomRun{
		space: newSpace(t), random: rand.New(rand.NewPCG(seed, 0)),
		busy: &origin{name: "busy"}, quiet: &origin{name: "quiet"}, kept: &origin{name: "kept"}, witnesses: map[*origin]*moodyTarget{},
	}
	r.object("EventBus", "default", "jetstream: {version: latest}")
	r.apply(`{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: kept, annotations: {%s: default}}}`, busAnnotation)
	r.applySources(`body.kind != "` + breaksSource + `" || body.kind > 0`)

	for _, from := range []*origin{r.busy, r.quiet, r.kept} {
		r.witnesses[from] = r.addSubscription(from, "witness", false, "").target
		r.witnesses[from].takesPoison.Store(true)
	}
	for i := range r.readers {
		delete(r.readers[i].Fates, gets422)
		delete(r.readers[i].Fates, gets500)
	}
	r.addSubscription(r.busy, "keyed", true, "millrace.dev/partition-key: body.key")
	r.addSubscription(r.kept, "first", true, "")
	r.addSubscription(r.kept, "second", true, "")
	r.addReader(r.busy, "sensor/busy", "all", false)
	picky := r.addReader(r.busy, "sensor/busy", "picky", false)
	picky.Fates[unwanted], picky.Fates[breaksSensor] = ledger.Filtered, ledger.Failed
	r.addReader(r.quiet, "sensor/quiet", "all", false)
	r.applySensors(`if event.body.kind == '` + breaksSensor + `' then error('poison') end`)

	for _, reader := range r.readers {
		r.awaitReady(reader.object)
	}
	r.awaitReady("imc/kept")
	return r
}

func (r *randomRun) addReader(from *origin, object, trigger string, ordered bool) accountedReader {
	reader := accountedReader{
		Reader: ledger.Reader{Ordered: ordered, Fates: map[string]ledger.Fate{gets422: ledger.Failed, gets500: ledger.Held}},
		object: object, trigger: trigger, from: from, target: newMoodyTarget(r.t),
	}
	if from != r.kept {
		reader.Fates[breaksSource] = ledger.Failed
	}
	r.readers = append(r.readers, reader)
	return reader
}

func (r *randomRun) addSubscription(from *origin, name string, ordered bool, annotations string) accountedReader {
	name = from.name + "-" + name
	reader, channel := r.addReader(from, "subscription/"+name, "", ordered), "apiVersion: argoproj.io/v1alpha1, kind: EventSource"
	if from == r.kept {
		channel = "apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel"
	}
	r.apply(`{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: %s, annotations: {%s}},
		spec: {channel: {%s, name: %s}, subscriber: {uri: %q}}}`, name, annotations, channel, from.name, reader.target.URL)
	return reader
}

func (r *randomRun) applySources(filter string) {
	for _, from := range []*origin{r.busy, r.quiet} {
		r.object("EventSource", from.name, `service: {ports: [{port: 12000}]},
			webhook: {hook: {port: "12000", endpoint: /hook, method: POST, filter: {expression: %q}}}`, filter)
	}
}

// applySensors gives each trigger a dependency of its name. The filter of "picky" begins with prelude.
func (r *randomRun) applySensors(prelude string) {
	for _, from := range []*origin{r.busy, r.quiet} {
		var dependencies, triggers []string
		for _, reader := range r.readers {
			if reader.object != "sensor/"+from.name {
				continue
			}
			filters := ""
			if reader.trigger == "picky" {
				filters = fmt.Sprintf(", filters: {script: %q}", prelude+" return event.body.kind ~= '"+unwanted+"'")
			}
			dependencies = append(dependencies, fmt.Sprintf("{name: %s, eventSourceName: %s, eventName: hook%s}", reader.trigger, from.name, filters))
			triggers = append(triggers, fmt.Sprintf(`{template: {name: %[1]s, conditions: %[1]s,
				http: {url: %q, payload: [{src: {dependencyName: %[1]s, dataKey: body, useRawData: true}, dest: body}]}}}`, reader.trigger, reader.target.URL))
		}
		r.object("Sensor", from.name, "dependencies: [%s], triggers: [%s]", strings.Join(dependencies, ", "), strings.Join(triggers, ", "))
	}
}

// injectFaults deals the faults like a deck of cards, so that each comes at least once. They overlap, since the next
// does not wait for the recovery from the last.
func (r *randomRun) injectFaults() {
	faults := []func() string{
		func() string { return r.kill("controller=eventsource-controller") },
		func() string { return r.kill("controller=sensor-controller") },
		func() string { return r.kill(dispatcherPods) },
		func() string { return r.kill(busPods) },
		func() string { return r.deleteBusPods(1) },
		func() string { return r.deleteBusPods(3) },
		r.fillDisks, r.failTargets, r.failTargets, r.failTargets,
	}
	for start := time.Now(); time.Since(start) < faultTime; {
		for _, i := range r.random.Perm(len(faults)) {
			time.Sleep(time.Duration(2+r.random.IntN(8)) * time.Second)
			at := time.Now()
			r.t.Logf("%s: %s", at.Format(time.TimeOnly), faults[i]())
		}
	}
}

func (r *randomRun) kill(selector string) string {
	choice := r.random.Int()
	var pods []pod
	eventually(r.t, "a ready pod with "+selector, func() bool {
		pods = r.pods(selector)
		return len(pods) > 0
	})
	victim := pods[choice%len(pods)]
	require.NoError(r.t, syscall.Kill(victim.PID(), syscall.SIGKILL))
	return "killed " + victim.name
}

func (r *randomRun) deleteBusPods(count int) string {
	var pods []string
	for _, i := range r.random.Perm(3)[:count] {
		pods = append(pods, fmt.Sprint("pod/eventbus-default-js-", i))
	}
	r.kubectl(append([]string{"delete", "--wait=false", "--ignore-not-found"}, pods...)...)
	return fmt.Sprint("deleted ", pods)
}

func (r *randomRun) failTargets() string {
	answers := []int64{noAnswer, 401, 403, 404, 408, 409, 429, 500, 502, 503}
	what := "targets answered"
	for _, reader := range r.readers {
		if reader.target != r.witnesses[reader.from] && r.random.IntN(2) == 0 {
			reader.target.outage.Store(answers[r.random.IntN(len(answers))])
			defer reader.target.outage.Store(0)
			what += fmt.Sprintf("; %s: %d", reader, reader.target.outage.Load())
		}
	}
	time.Sleep(time.Duration(3+r.random.IntN(10)) * time.Second)
	return what
}

// fillDisks leaves the bus's volumes without a free byte for a while. Each is a tmpfs of gigabytes, which is first cut
// down to what it holds, so that filling it takes little of the machine's memory.
func (r *randomRun) fillDisks() string {
	const (
		fill = `[ "$(findmnt -no FSTYPE "$1")" = tmpfs ]
			df -B1 --output=size "$1" | tail -1
			mount -o "remount,size=$(($(df -B1 --output=used "$1" | tail -1) + (4 << 20)))" "$1"
			! head -c 64M /dev/zero >"$1/ballast" 2>/dev/null`
		free = `mount -o "remount,size=$2" "$1"; rm "$1/ballast"`
	)
	volumes := strings.Fields(r.kubectl("get", "pvc", "-ojsonpath={.items[*].spec.volumeName}"))
	require.Len(r.t, volumes, 3)
	for _, volume := range volumes {
		dir := r.field("pv/"+volume, ".spec.local.path")
		size := must(r.t, "", clusterScript, "node", "bash", "-ec", fill, "-", dir)
		defer must(r.t, "", clusterScript, "node", "bash", "-ec", free, "-", dir, size)
	}
	time.Sleep(time.Duration(10+r.random.IntN(10)) * time.Second)
	return "filled the bus's disks"
}

// awaitTraffic sees that every origin has recovered.
func (r *randomRun) awaitTraffic() {
	for from := range r.witnesses {
		before := len(from.events())
		r.awaitRecovery(func() []string {
			if len(from.events()) < before+10 {
				return []string{from.name + " takes no events"}
			}
			return nil
		})
	}
}

// awaitRecovery has more patience than most waits, since the kubelet is ever slower to restart a pod that is killed again.
func (r *randomRun) awaitRecovery(faults func() []string) {
	r.t.Helper()
	for deadline := time.Now().Add(3 * patience); ; time.Sleep(2 * time.Second) {
		left := faults()
		if len(left) == 0 {
			return
		}
		if time.Now().After(deadline) {
			status, _ := r.cli("", "", "status")
			r.t.Fatalf("%s\n%s", strings.Join(left, "\n"), status)
		}
	}
}

// listing is what a reader had delivered and listed at one time, with the failed events of its source.
type listing struct {
	delivered []ledger.Event
	listed    []listedEvent
}

// awaitAccounted waits until the ledger has no complaint about any reader, and returns what each had done by then.
func (r *randomRun) awaitAccounted(mended bool) []listing {
	r.t.Helper()
	const shown = 10
	listings, isDone := make([]listing, len(r.readers)), make([]bool, len(r.readers))
	r.awaitRecovery(func() (complaints []string) {
		for i, reader := range r.readers {
			if isDone[i] {
				continue
			}
			var answered bool
			if listings[i], answered = r.list(reader); !answered {
				complaints = append(complaints, fmt.Sprintf("%s cannot be listed", reader))
				continue
			}
			acknowledged := slices.DeleteFunc(reader.from.events(), func(e ledger.Event) bool {
				return !mended && reader.Fates[e.Kind] == ledger.Failed && e.Kind == breaksSource
			})
			faults := reader.Check(acknowledged, r.record(reader, listings[i]), mended)
			if isDone[i] = len(faults) == 0; !isDone[i] {
				complaints = append(complaints, fmt.Sprintf("%s has %d faults: %s", reader, len(faults), strings.Join(faults[:min(len(faults), shown)], "; ")))
			}
		}
		return complaints
	})
	return listings
}

func (r *randomRun) list(reader accountedReader) (l listing, answered bool) {
	l.listed, answered = r.unfinished("", reader.object, "--trigger="+reader.trigger)
	if answered && reader.from != r.kept {
		var ofSource []listedEvent
		ofSource, answered = r.unfinished("", "eventsource/"+reader.from.name)
		l.listed = append(l.listed, ofSource...)
	}
	l.delivered = reader.target.deliveries()
	return l, answered
}

func (r *randomRun) record(reader accountedReader, l listing) ledger.Record {
	record := ledger.Record{Delivered: l.delivered, Listed: map[ledger.Event]ledger.Fate{}}
	for _, e := range l.listed {
		record.Listed[r.witnesses[reader.from].event(e.ID)] = ledger.Fate(e.State)
	}
	return record
}

// mend makes targets and filters take poison, and retries all that has failed.
func (r *randomRun) mend() {
	for _, reader := range r.readers {
		reader.target.takesPoison.Store(true)
	}
	r.applySources("true")
	r.applySensors("")
	objects := []string{"eventsource/busy", "eventsource/quiet", "sensor/busy", "sensor/quiet"}
	for _, object := range objects {
		r.mustRollout("status", object)
	}
	// A pod of the former revision would fail them again.
	eventually(r.t, "the former pods to go", func() bool { return len(r.rollouts()) == 0 })
	for _, reader := range r.readers {
		if !slices.Contains(objects, reader.object) {
			objects = append(objects, reader.object)
		}
	}
	for _, object := range objects {
		r.mustCLI("", "", "retry", object, "--all")
	}
}
