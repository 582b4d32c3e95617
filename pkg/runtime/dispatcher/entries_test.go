package dispatcher

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

// byHand returns a channel whose entries have no uid.
func byHand(entries ...duckv1.SubscriberSpec) *messagingv1.InMemoryChannel {
	channel := imc("c")
	channel.Spec.Subscribers = entries
	return channel
}

func TestAnEntryKeepsItsQueueThroughAnEditOfTheList(t *testing.T) {
	type entries = []duckv1.SubscriberSpec
	other := duckv1.SubscriberSpec{SubscriberURI: newSink(t, answering(200)).URL}
	for name, edit := range map[string]func(url string) (before, after entries){
		"the first is removed": func(url string) (before, after entries) {
			return entries{other, {SubscriberURI: url}}, entries{{SubscriberURI: url}}
		},
		"one is put before it": func(url string) (before, after entries) {
			return entries{{SubscriberURI: url}}, entries{other, {SubscriberURI: url}}
		},
		"the first has its name": func(url string) (before, after entries) {
			return entries{{Name: "a", SubscriberURI: other.SubscriberURI}, {Name: "a", SubscriberURI: url}}, entries{{Name: "a", SubscriberURI: url}}
		},
		"it gains a name and a reply": func(url string) (before, after entries) {
			return entries{other, {SubscriberURI: url}}, entries{{Name: "a", SubscriberURI: url, ReplyURI: other.SubscriberURI}}
		},
		"it has a name and a new URL": func(url string) (before, after entries) {
			return entries{other, {Name: "a", SubscriberURI: url}}, entries{{Name: "a", SubscriberURI: url + "/new"}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			const events = 20
			release := make(chan struct{})
			h, s := start(t), newSink(t, func(w http.ResponseWriter, r *http.Request, before int) {
				if hanging(release)(w, r, before); before < events {
					w.WriteHeader(http.StatusServiceUnavailable)
				}
			})
			before, after := edit(s.URL)
			before[len(before)-1].Delivery, after[len(after)-1].Delivery = new(retries(1)), new(retries(1))
			h.apply(byHand(before...))
			answers := make(chan int, events)
			for _, id := range numbers(1, events) {
				go func() { answers <- h.send("c", id) }()
			}
			s.awaitCount(t, events)

			h.apply(byHand(after...))
			close(release)
			for range events {
				require.Equal(t, http.StatusAccepted, <-answers)
			}
			assert.ElementsMatch(t, numbers(1, events), s.ids()[events:])
		})
	}
}

func TestAResendSkipsAnEntryThatHasTheEventWhereverItNowStands(t *testing.T) {
	h, failing, served := start(t), newSink(t, answering(500, 200)), newSink(t, answering(200))
	h.apply(byHand(to(failing), to(served)))
	require.Equal(t, http.StatusInternalServerError, h.send("c", "1"))
	h.apply(byHand(to(served), to(failing)))
	require.Equal(t, http.StatusAccepted, h.send("c", "1"))
	assert.Len(t, served.all(), 1)
	assert.Len(t, failing.all(), 2)
}
