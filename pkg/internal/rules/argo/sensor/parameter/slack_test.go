package parameter

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
)

// postOf resolves a slack trigger for an event that has the text as v.
func postOf(t *testing.T, block eventsv1alpha1.SlackTrigger, text string, outer ...eventsv1alpha1.Parameter) (firing.Resolved, error) {
	plan, err := Compile(eventsv1alpha1.TriggerAction{Template: &eventsv1alpha1.TriggerTemplate{Slack: &block}, Parameters: outer})
	require.NoError(t, err)
	data, err := json.Marshal(map[string]string{"v": text})
	require.NoError(t, err)
	return plan.Resolve(t.Context(), firing.Events{"d": {Context: firing.Context{DataContentType: "application/json"}, Data: data}})
}

// filledBy returns a block with one parameter. In its template, V stands for the event's text.
func filledBy(dest, template string) eventsv1alpha1.SlackTrigger {
	src := &eventsv1alpha1.ParameterSource{DependencyName: "d", DataTemplate: strings.ReplaceAll(template, "V", ".Input.v")}
	return eventsv1alpha1.SlackTrigger{Parameters: []eventsv1alpha1.Parameter{{Dest: dest, Src: src}}}
}

func TestInASlackMessageOnlyTheAuthorWritesMarkup(t *testing.T) {
	for _, c := range []struct {
		template, text, want string
		isVerbatim           bool
	}{
		{"<!here> *{{ V }}*", "<!channel> & &lt;", "<!here> *&lt;!channel&gt; &amp; &amp;lt;*", false},
		{"{{ V | b64dec }}", "PCFjaGFubmVsPg==", "&lt;!channel&gt;", false},
		{"<{{ V }}|build>", "https://ci.example/?a=1&b=2", "<https://ci.example/?a=1&amp;b=2|build>", true},
		{"<{{ V }}|build>", " !channel|x> <y", "<%21channel%7Cx&gt; &lt;y|build>", false},
		{"<@{{ V }}> <https://a.example|{{ V }}>", "U1", "<@U1> <https://a.example|U1>", false},
		{`{{ printf "<!here> <%s|%5s>" "https://a.example" V }}`, "<b>", "<!here> <https://a.example|  &lt;b&gt;>", true},
		{`{{ if V }}<!here>{{ end }}{{ ternary "<@U1>" "" true }}`, "x", "<!here><@U1>", false},
		{`{{ $ids := dict "ada" "<@U1>" }}{{ get $ids V }}`, "ada", "<@U1>", false},
		{`{{ $ids := dict "ada" "<@U1>" }}{{ V }}`, "<@U1>", "&lt;@U1&gt;", true},
		{`{{ V | replace "<!here>" "" }}`, "<!he<!here>re>", "&lt;!here&gt;", false},
		{`{{ V | replace "<" "&lt;" }}`, "<!here>", "&lt;!here&gt;", false},
		{"See https://ci.example/{{ V }}, or https://b.example.", "7 www.other.example", "See <https://ci.example/7> www.other.example, or <https://b.example>.", true},
		{"See https://ci.example/{{ V }}", "7", "See https://ci.example/7", false},
	} {
		got, err := postOf(t, filledBy("message", c.template), c.text)
		require.NoError(t, err, c.template)
		assert.Equal(t, c.want, got.Template.Slack.Message, c.template)
		assert.Equal(t, c.isVerbatim, got.IsVerbatim, c.template)
	}
}

func TestTheSpecAndItsDefaultsAreMarkupAndNoStageMakesAnEventsTextSo(t *testing.T) {
	fromEvent := &eventsv1alpha1.ParameterSource{DependencyName: "d", DataKey: "v"}
	block := eventsv1alpha1.SlackTrigger{Message: "<!here> ", Blocks: `[ {"b": "<!here>", "a": 1} ]`, Parameters: []eventsv1alpha1.Parameter{
		{Dest: "message", Operation: "append", Src: fromEvent},
		{Dest: "message", Operation: "prepend", Src: &eventsv1alpha1.ParameterSource{DependencyName: "d", DataKey: "absent", Value: new("<@U1> ")}},
		{Dest: "message", Operation: "append", Src: &eventsv1alpha1.ParameterSource{DependencyName: "d", Value: new("<@U2>")}},
		filledBy("channel", "a&{{ V }}").Parameters[0],
	}}
	got, err := postOf(t, block, "<x>", eventsv1alpha1.Parameter{Dest: "slack.parameters.2.src.value", Src: fromEvent})
	require.NoError(t, err)
	assert.Equal(t, "<@U1> <!here> &lt;x&gt;&lt;x&gt;", got.Template.Slack.Message)
	assert.Equal(t, "a&<x>", got.Template.Slack.Channel)
	assert.Equal(t, block.Blocks, got.Template.Slack.Blocks)

	for _, dest := range []string{"slack.message", "slack.mess*", "slack.Message"} {
		got, err = postOf(t, eventsv1alpha1.SlackTrigger{Message: "a"}, "<x>", eventsv1alpha1.Parameter{Dest: dest, Src: fromEvent})
		require.NoError(t, err)
		assert.Equal(t, "&lt;x&gt;", got.Template.Slack.Message, dest)
	}
}

func TestAnEventsTextStaysOneStringOfBlocksAndAttachments(t *testing.T) {
	const text, escaped = `"},{"a":"\n <!here>`, `\"},{\"a\":\"\\n &lt;!here&gt;`
	for _, c := range []struct{ dest, template, text, want string }{
		{"blocks", `[{"type":"mrkdwn","text":"<!here> {{ V }}"}]`, text, `[{"type":"mrkdwn","text":"<!here> ` + escaped + `"}]`},
		{"blocks", `[{"type":"mrkdwn","text":{{ toJson V }}}]`, text, `[{"type":"mrkdwn","text":"` + escaped + `"}]`},
		{"blocks", `[{"type":"mrkdwn","text":"{{ toJson V | trimPrefix "\"" | trimSuffix "\"" }}"}]`, text, `[{"type":"mrkdwn","text":"` + escaped + `"}]`},
		{"blocks", `[{"type":"mrkdwn","text":"@here https://a.example {{ V }}"}]`, "@channel b.example",
			`[{"type":"mrkdwn","text":"<!here> <https://a.example> @channel b.example","verbatim":true}]`},
		{"blocks", `[{"type":"button","url":"{{ V }}"},{"type":"text","text":"{{ V }}"}]`, "a&b", `[{"type":"button","url":"a&b"},{"type":"text","text":"a&b"}]`},
		{"blocks", `{{ list (dict "type" "button" "url" V) | toJson }}`, "a&b", `[{"type":"button","url":"a&b"}]`},
		{"blocks", `[{"type":"markdown","text":"[a](b) {{ V }}"}]`, "[c](d.example)", `[{"type":"markdown","text":"[a](b) \\[c\\]\\(d\\.example\\)"}]`},
		{"blocks", `{{ V }}`, `[{"type":"mrkdwn","text":"\u003c!here> \u0040here","verbatim":false}]`, `[{"type":"mrkdwn","text":"&lt;!here&gt; @here","verbatim":true}]`},
		{"attachments", `[{"title_link":"{{ V }}","pretext":"https://a.example","fields":[{"value":"{{ V }}"}],"blocks":[{"type":"mrkdwn","text":"{{ V }}"}]}]`, "<@U1>",
			`[{"title_link":"<@U1>","pretext":"<https://a.example>","fields":[{"value":"&lt;@U1&gt;"}],"blocks":[{"type":"mrkdwn","text":"&lt;@U1&gt;","verbatim":true}]}]`},
	} {
		got, err := postOf(t, filledBy(c.dest, c.template), c.text)
		require.NoError(t, err, c.template)
		assert.JSONEq(t, c.want, got.Template.Slack.Blocks+got.Template.Slack.Attachments, c.template)
		assert.Equal(t, c.dest == "attachments", got.IsVerbatim)
	}
}

func TestAnEventCannotAddToTheStructureOfBlocks(t *testing.T) {
	for _, c := range []struct{ template, text, failure string }{
		{`[{"n":{{ V }}}]`, `1},{"type":"divider"`, "slack.blocks: must be a JSON list"},
		{`[{"n":{{ V }}}]`, `1}],[{"a":1`, "slack.blocks: must be a JSON list"},
		{`{{ V }}`, `[{"elements":[{"type":"broadcast","range":"channel"}]}]`, "may not supply a link or a mention"},
		{`[{"accessory":{{ V }}}]`, `{"type":"button","url":"https://other.example"}`, "may not supply a link or a mention"},
	} {
		_, err := postOf(t, filledBy("blocks", c.template), c.text)
		require.ErrorContains(t, err, c.failure, c.text)
	}
}

func TestAnyTextReadsInSlackAsItWasSent(t *testing.T) {
	pieces := []string{"<", ">", "&", "&lt;", "!channel", "|", `"`, `\`, `\n`, "\n", "}", "]", ",", "é", "@here", "https://a.example", " ", "\x00"}
	shown := strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&")
	random := rand.New(rand.NewPCG(1, 2))
	block := filledBy("blocks", `[{"type":"mrkdwn","text":"{{ V }}"},{"type":"mrkdwn","text":{{ toJson V }}}]`)
	block.Parameters = append(block.Parameters, filledBy("message", "{{ V }}").Parameters...)
	for range 300 {
		text := ""
		for range 1 + random.IntN(6) {
			text += pieces[random.IntN(len(pieces))]
		}
		got, err := postOf(t, block, text)
		require.NoError(t, err, text)
		var blocks []struct{ Text string }
		require.NoError(t, json.Unmarshal([]byte(got.Template.Slack.Blocks), &blocks))
		require.Len(t, blocks, 2)
		for _, sent := range []string{got.Template.Slack.Message, blocks[0].Text, blocks[1].Text} {
			require.False(t, strings.ContainsAny(sent, "<>"), sent)
			require.Equal(t, text, shown.Replace(sent))
		}
	}
}
