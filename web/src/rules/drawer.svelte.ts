/** The rulebook's drawer: whether it is open, and at which rule. */
export const drawer = $state({ open: false, rule: '' });

export const openRules = (rule = '') => void Object.assign(drawer, { open: true, rule });
