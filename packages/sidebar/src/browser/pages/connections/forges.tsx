import { Plus } from 'lucide-react'
import { useState } from 'react'
import { useAction, useOperation } from '../../api/hooks.ts'
import type { ForgeView } from '../../api/operations/forges.ts'
import { Button } from '../../ui/button.tsx'
import { Dependents } from '../../ui/dialog/dependents.tsx'
import { Loaded } from '../../ui/feedback.tsx'
import { Muted, Section } from '../../ui/layout.tsx'
import { ConnectionCard } from './connection-card.tsx'
import { ForgeForm, kindName } from './forge-form.tsx'
import { t } from './texts.ts'

function Forge({ forge, kinds }: { forge: ForgeView; kinds: string[] }) {
  const { name, source, kind, url, hasToken, problem } = forge
  const test = useAction('forges.test')
  return (
    <ConnectionCard
      name={name}
      source={source}
      about={[kind && kindName(kind), url].filter(Boolean).join(' · ')}
      problem={problem ?? (hasToken ? null : t('forge.noToken'))}
      test={{
        ...test,
        run: () => test.mutate({ name }),
        passed: test.data && t('forge.passed', test.data),
      }}
      form={(close) => (
        <ForgeForm forge={forge} kinds={kinds} onClose={close} onSaved={test.reset} />
      )}
      removal={{
        operation: 'forges.remove',
        consequence: t('forge.remove'),
        warning: <Dependents kind="forge" id={name} />,
      }}
    />
  )
}

export function Forges() {
  const [creating, setCreating] = useState(false)
  const add = (
    <Button icon={Plus} onClick={() => setCreating(true)}>
      {t('forge.new')}
    </Button>
  )
  return (
    <Section title={t('forges')} actions={add}>
      <Muted>{t('forges.about')}</Muted>
      <Loaded query={useOperation('forges.list', {}, { fresh: true })}>
        {({ forges, kinds }) => (
          <>
            {forges.map((forge) => (
              <Forge key={forge.name} forge={forge} kinds={kinds} />
            ))}
            {creating && <ForgeForm kinds={kinds} onClose={() => setCreating(false)} />}
          </>
        )}
      </Loaded>
    </Section>
  )
}
