/**
 * Does `work` unless another tab is doing work of the same name, and says whether it did. A page
 * that is not served securely has no locks, and always does.
 */
export async function whileAlone(name: string, work: () => Promise<void>): Promise<boolean> {
  const attempt = { begun: false };
  const begin = async (): Promise<boolean> => {
    attempt.begun = true;
    await work();
    return true;
  };
  try {
    return await navigator.locks.request(
      `plyscope.${name}`,
      { ifAvailable: true },
      async (lock) => lock !== null && begin(),
    );
  } catch (error) {
    if (attempt.begun) throw error;
    return begin();
  }
}
