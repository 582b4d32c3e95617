package plan

import (
	"cmp"
	"errors"
	"maps"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
)

func (f *files) addContent(o object) error {
	source, content := revision.Source{Kind: revision.ConfigMap, Name: o.GetName()}, revision.Content{}
	if o.GetKind() == "Secret" {
		var secret corev1.Secret
		if o.decode(&secret) != nil {
			return errUnreadableSecret
		}
		source.Kind, content.Binary = revision.Secret, secret.Data
		if content.Binary == nil {
			content.Binary = map[string][]byte{}
		}
		maps.Copy(content.Binary, revision.Content{Text: secret.StringData}.Data())
	} else {
		var configMap corev1.ConfigMap
		if err := o.decode(&configMap); err != nil {
			return err
		}
		content.Text, content.Binary = configMap.Data, configMap.BinaryData
	}
	if f.content[o.name.Namespace] == nil {
		f.content[o.name.Namespace] = revision.Snapshot{}
	}
	f.content[o.name.Namespace][source] = content
	return nil
}

// errUnreadableSecret stands for the decoder's error, which could quote a value.
var errUnreadableSecret = errors.New("each value must be base64 in data, or text in stringData; put numbers in quotes")

func (f *files) systemConfigMap(name string) (revision.Content, bool) {
	content, exists := f.content[names.SystemNamespace][revision.Source{Kind: revision.ConfigMap, Name: name}]
	return content, exists
}

func (p *planner) planSettings() {
	const label = "configmap/" + names.DispatcherSettings
	content, _ := p.files.systemConfigMap(names.DispatcherSettings)
	var err error
	if p.Settings, err = settings.ParseDispatcher(content.Data()); err != nil {
		p.Settings = settings.DefaultDispatcher() // The ConfigMap is among what is left out.
	}
	if collector := p.Settings.TracingEndpoint; collector != nil {
		host, err := p.serverFor(names.SystemNamespace, collector.Hostname(), addresses.Port(collector.Port()))
		collector.Host = cmp.Or(host, collector.Host)
		if err != nil {
			p.Settings.TracingEndpoint = nil
			p.leaveOut(label, "TracingEndpoint: %v", err)
		}
	}
}
