# yaml-language-server: $schema=../schema/rules.schema.json
# Mafia for a big, loud table. Whatever is not set here comes from the preset.
extends: classic
name: Friday night

mafia: { 5: 1, 8: 2, 13: 3, 18: 4 } # from this many players: this many mafia
roles:
  healer: 2
selfHeal: false

nominations: up-to-three
defence: true
ballot: secret
revotes: 2
ending: down-to-one

names:
  healer: Night Nurse
  place: Café Noir
