export const createItem = (id, fields) => ({
  id,
  type: 'feature',
  priority: 2,
  title: `Add part ${id}`,
  description: `Export the number ${id} from its own module.`,
  acceptanceCriteria: ['Its test passes'],
  status: 'pending',
  ...fields,
});

export const createBacklog = (items) => ({
  schemaVersion: '1',
  project: 'shop',
  description: 'Parts',
  items,
});
